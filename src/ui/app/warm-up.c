#include "ui/app/warm-up.h"

/* The text of style.css, the most used first. */
static const double scale[] = { 0.9, 0.8, 1 };
static const PangoWeight weights[] = { PANGO_WEIGHT_NORMAL, PANGO_WEIGHT_BOLD };
static const char common_letters[] = "etaoinsrhdlcumpgyb1234567890 PSHCANMDRTE/[]:-.";

/* Returns their cairo_scaled_font_t, which any thread may use. */
static gpointer
load_fonts (gpointer context)
{
  GPtrArray *fonts = g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_scaled_font_destroy);
  g_autoptr (PangoFontDescription) wanted =
      pango_font_description_copy (pango_context_get_font_description (context));
  /* GTK rounds after scaling, so its rounding of the usual size is taken back first. */
  double per_point = pango_cairo_context_get_resolution (context) / 72;
  double size = round (pango_font_description_get_size (wanted) / per_point) * per_point;

  for (guint i = 0; i < G_N_ELEMENTS (scale); i++)
    for (guint j = 0; j < G_N_ELEMENTS (weights); j++)
      {
        PangoFont *font;

        pango_font_description_set_absolute_size (wanted, round (size * scale[i]));
        pango_font_description_set_weight (wanted, weights[j]);
        pango_font_metrics_unref (pango_context_get_metrics (context, wanted, NULL));
        font = pango_context_load_font (context, wanted);
        if (font == NULL)
          continue;
        g_ptr_array_add (fonts, cairo_scaled_font_reference (
                                    pango_cairo_font_get_scaled_font (PANGO_CAIRO_FONT (font))));
        g_object_unref (font);
      }
  g_object_unref (context);
  return fonts;
}

GThread *
rush_warm_up_begin (void)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (gtk_label_new (NULL));

  return g_thread_new ("fonts", load_fonts, gtk_widget_create_pango_context (label));
}

/* One at a time, so that the main thread never waits long for a font's lock. */
static void
draw_letters (const GPtrArray *fonts)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 16, 16);
  cairo_t *cr = cairo_create (surface);

  for (guint i = 0; i < fonts->len; i++)
    {
      cairo_set_scaled_font (cr, fonts->pdata[i]);
      for (const char *letter = common_letters; *letter != '\0'; letter++)
        {
          cairo_move_to (cr, 0, 12);
          cairo_show_text (cr, (char[]){ *letter, '\0' });
        }
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
fill_caches (GTask *task, gpointer icons, gpointer fonts, GCancellable *cancellable)
{
  /* The first icon brings the theme and its image loader with it. */
  g_object_unref (gtk_icon_theme_lookup_icon (icons, "open-menu-symbolic", NULL, 16, 1,
                                              GTK_TEXT_DIR_LTR, GTK_ICON_LOOKUP_PRELOAD));
  draw_letters (fonts);
  g_task_return_boolean (task, TRUE);
}

void
rush_warm_up_continue (GThread *begun)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_autoptr (GTask) task = g_task_new (icons, NULL, NULL, NULL);

  g_task_set_task_data (task, g_thread_join (begun), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, fill_caches);
}
