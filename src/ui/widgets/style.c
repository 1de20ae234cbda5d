#include "ui/widgets/style.h"

#include "ui-resources.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

#define LEAST_TEXT_SIZE 80
#define MOST_TEXT_SIZE 200
#define USUAL_DPI (96 * 1024)

/* Each layer overrides those before it. */
typedef enum
{
  LAYER_PALETTE,
  LAYER_OVER_THEME,
  LAYER_SHARED,
  LAYER_PANES,
  LAYER_CONTRAST,
  N_LAYERS,
} Layer;

static GtkCssProvider *layers[N_LAYERS];

static const struct
{
  const char *name;
  AdwColorScheme value;
} schemes[] = {
  { "system", ADW_COLOR_SCHEME_DEFAULT },
  { "light", ADW_COLOR_SCHEME_FORCE_LIGHT },
  { "dark", ADW_COLOR_SCHEME_FORCE_DARK },
};

static guint
find_scheme (void)
{
  g_autofree char *name = rush_settings_get_text ("style");

  for (guint i = 0; i < G_N_ELEMENTS (schemes); i++)
    if (g_strcmp0 (name, schemes[i].name) == 0)
      return i;
  return 0;
}

gboolean
rush_style_follows_theme (void)
{
  return g_getenv ("GTK_THEME") != NULL;
}

/* A theme's name need not say that it is dark, but its text is then pale. Ask before any style
 * sheet of ours is in place. */
static gboolean
theme_is_dark (void)
{
  GtkWidget *window = gtk_window_new ();
  GdkRGBA text;

  gtk_style_context_get_color (gtk_widget_get_style_context (window), &text);
  gtk_window_destroy (GTK_WINDOW (window));
  return (text.red + text.green + text.blue) / 3 > 0.5;
}

/* Under the user's own theme libadwaita 1.2 loads no style sheet, and the controls keep the
 * theme's colours. The palette must then be the one that goes with them. */
static void
follow_theme (AdwStyleManager *manager)
{
  /* GTK 4.22 takes a theme's variant from the scheme rather than from its name. */
  if (g_str_has_suffix (g_getenv ("GTK_THEME"), "dark"))
    adw_style_manager_set_color_scheme (manager, ADW_COLOR_SCHEME_FORCE_DARK);
  adw_style_manager_set_color_scheme (manager, theme_is_dark () ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                : ADW_COLOR_SCHEME_FORCE_LIGHT);
  gtk_css_provider_load_from_resource (layers[LAYER_OVER_THEME],
                                       RUSH_UI_PATH "palettes/over-theme.css");
}

/* The resolution scales every size in the style sheets, "rem" included. */
static void
apply_text_size (void)
{
  GtkSettings *settings = gtk_settings_get_default ();
  int dpi;

  gtk_settings_reset_property (settings, "gtk-xft-dpi");
  if (rush_style_get_text_size () == 100)
    return;
  g_object_get (settings, "gtk-xft-dpi", &dpi, NULL);
  g_object_set (settings, "gtk-xft-dpi",
                (dpi > 0 ? dpi : USUAL_DPI) * rush_style_get_text_size () / 100, NULL);
}

static void
load_pane_sheets (void)
{
  g_auto (GStrv) names = g_resource_enumerate_children (rush_ui_get_resource (), RUSH_UI_PATH,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GString) imports = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    if (g_str_has_suffix (*name, ".css") && !g_str_equal (*name, "style.css"))
      g_string_append_printf (imports, "@import url('resource://" RUSH_UI_PATH "%s');", *name);

  gtk_css_provider_load_from_data (layers[LAYER_PANES], imports->str, -1);
}

static void
load_palette (AdwStyleManager *manager)
{
  gtk_css_provider_load_from_resource (layers[LAYER_PALETTE], adw_style_manager_get_dark (manager)
                                                                  ? RUSH_UI_PATH "palettes/dark.css"
                                                                  : RUSH_UI_PATH
                                                                  "palettes/light.css");

  if (rush_style_shows_high_contrast ())
    gtk_css_provider_load_from_resource (layers[LAYER_CONTRAST],
                                         RUSH_UI_PATH "palettes/contrast.css");
  else
    gtk_css_provider_load_from_data (layers[LAYER_CONTRAST], "", -1);
}

void
rush_style_install (void)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  if (layers[0] != NULL)
    return;

  for (int i = 0; i < N_LAYERS; i++)
    layers[i] = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (layers[LAYER_SHARED], RUSH_UI_PATH "style.css");
  load_pane_sheets ();
  apply_text_size ();
  if (rush_style_follows_theme ())
    follow_theme (manager);
  else
    adw_style_manager_set_color_scheme (manager, schemes[find_scheme ()].value);
  load_palette (manager);
  g_signal_connect (manager, "notify::dark", G_CALLBACK (load_palette), NULL);
  g_signal_connect (manager, "notify::high-contrast", G_CALLBACK (load_palette), NULL);

  for (int i = 0; i < N_LAYERS; i++)
    gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                GTK_STYLE_PROVIDER (layers[i]),
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + i);
}

const char *
rush_style_get_scheme (void)
{
  return schemes[find_scheme ()].name;
}

void
rush_style_set_scheme (const char *name)
{
  rush_settings_set_text ("style", name);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[find_scheme ()].value);
}

gboolean
rush_style_get_high_contrast (void)
{
  return rush_settings_get_flag ("high-contrast", FALSE);
}

gboolean
rush_style_shows_high_contrast (void)
{
  return rush_style_get_high_contrast ()
         || adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
}

void
rush_style_set_high_contrast (gboolean wanted)
{
  rush_settings_set_flag ("high-contrast", wanted);
  load_palette (adw_style_manager_get_default ());
}

int
rush_style_get_text_size (void)
{
  return rush_settings_get_int ("text-size", 100, LEAST_TEXT_SIZE, MOST_TEXT_SIZE);
}

void
rush_style_set_text_size (int percent)
{
  rush_settings_set_int ("text-size", CLAMP (percent, LEAST_TEXT_SIZE, MOST_TEXT_SIZE));
  apply_text_size ();
}
