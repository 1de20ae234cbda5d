#include "ui/style.h"

#include "ui-resources.h"

/* Each layer overrides those before it. */
typedef enum
{
  LAYER_PALETTE,
  LAYER_SHARED,
  LAYER_PANES,
  LAYER_CONTRAST,
  LAYER_TEXT_SIZE,
  N_LAYERS,
} Layer;

static GtkCssProvider *layers[N_LAYERS];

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

  if (adw_style_manager_get_high_contrast (manager))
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
  load_palette (manager);
  g_signal_connect (manager, "notify::dark", G_CALLBACK (load_palette), NULL);
  g_signal_connect (manager, "notify::high-contrast", G_CALLBACK (load_palette), NULL);

  for (int i = 0; i < N_LAYERS; i++)
    gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                GTK_STYLE_PROVIDER (layers[i]),
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + i);
}

void
rush_style_set_text_size (int percent)
{
  g_autofree char *css = g_strdup_printf ("window { font-size: %d%%; }", percent);

  gtk_css_provider_load_from_data (layers[LAYER_TEXT_SIZE], css, -1);
}
