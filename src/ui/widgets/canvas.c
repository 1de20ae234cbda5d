#include "ui/widgets/canvas.h"

#include <adwaita.h>
#include <math.h>

#include "ui/widgets/style.h"

static RushPalette
present_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (style);

  if (rush_style_shows_high_contrast ())
    return dark ? RUSH_PALETTE_DARK_CONTRAST : RUSH_PALETTE_LIGHT_CONTRAST;
  return dark ? RUSH_PALETTE_DARK : RUSH_PALETTE_LIGHT;
}

RushTypesetter *
rush_widget_get_typesetter (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GObject *owner = root != NULL ? G_OBJECT (root) : G_OBJECT (widget);
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  /* GTK gives a widget's font its size in pixels. */
  double pixels = pango_units_to_double (pango_font_description_get_size (font));
  RushTheme theme = { present_palette (), round (2 * pixels) / 2,
                      pango_font_description_get_family (font), .clickable = TRUE };
  g_autofree char *key = g_strdup_printf ("rush-typesetter-%d", (int) (2 * theme.size));
  RushTypesetter *typesetter = g_object_get_data (owner, key);
  const RushTheme *old = typesetter != NULL ? rush_typesetter_theme (typesetter) : NULL;

  if (old == NULL || old->palette != theme.palette || g_strcmp0 (old->family, theme.family) != 0)
    {
      PangoContext *context = gtk_widget_create_pango_context (widget);

      typesetter = rush_typesetter_new (context, &theme);
      g_object_unref (context);
      g_object_set_data_full (owner, key, typesetter, (GDestroyNotify) rush_typesetter_unref);
    }
  return typesetter;
}
