#include "ui/window/main-menu.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "storage/campaign-file.h"
#include "storage/files.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/style.h"
#include "ui/widgets/widgets.h"

#define TEXT_SIZE_STEP 10
#define MOST_CAMPAIGNS 24

static void
on_style (GSimpleAction *action, GVariant *name, gpointer window)
{
  rush_style_set_scheme (g_variant_get_string (name, NULL));
  g_simple_action_set_state (action, name);
}

static void
on_high_contrast (GSimpleAction *action, GVariant *wanted, gpointer window)
{
  rush_style_set_high_contrast (g_variant_get_boolean (wanted));
  g_simple_action_set_state (action, wanted);
}

static void
on_text_size (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  int steps = g_variant_get_int32 (parameter);
  g_autofree char *text = NULL;

  rush_style_set_text_size (steps == 0 ? 100
                                       : rush_style_get_text_size () + steps * TEXT_SIZE_STEP);
  /* xgettext:c-format */
  text = g_strdup_printf (_ ("Text size: %d%%"), rush_style_get_text_size ());
  rush_window_toast (window, text);
}

static void
on_about (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (GBytes) licence =
      g_resources_lookup_data ("/io/github/rushlight/Rushlight/tables/OGL.txt", 0, NULL);
  g_autofree char *text = g_strconcat (_ ("The program is under the MIT License. The game data is "
                                          "Open Game Content under this licence:"),
                                       "\n\n", g_bytes_get_data (licence, NULL), NULL);

  gtk_show_about_dialog (window, "modal", TRUE, "program-name", _ ("Rushlight"), "logo-icon-name",
                         RUSH_APP_ID, "version", RUSH_VERSION, "comments",
                         _ ("An offline referee’s screen for White Box games and their house "
                            "rules.\n\nThe games’ names are trademarks of their owners. Rushlight "
                            "is not affiliated with them, and they do not endorse it."),
                         "license", text, "wrap-license", TRUE, NULL);
}

/* Returns the recent campaigns, and then the rest of the data folder's, which a file chooser
 * hides. */
static GStrv
list_campaigns (void)
{
  GStrv paths = rush_settings_get_recent ();
  g_autofree char *folder = rush_data_path ("campaigns");
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while (files != NULL && g_strv_length (paths) < MOST_CAMPAIGNS
         && (name = g_dir_read_name (files)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (rush_path_is_campaign (name))
        rush_words_add (&paths, path);
    }
  return paths;
}

static void
list_recent (GMenu *menu, const char *open_path)
{
  g_auto (GStrv) paths = list_campaigns ();

  g_menu_remove_all (menu);
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = rush_file_title (*path);
      g_autoptr (GMenuItem) item = rush_menu_item_new (name);

      if (g_strcmp0 (*path, open_path) == 0)
        continue;
      g_menu_item_set_action_and_target (item, "win.open-recent", "^ay", *path);
      g_menu_append_item (menu, item);
    }

  /* No widget has this action, so the item is dimmed. */
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    g_menu_append (menu, _ ("No other campaigns yet"), "recent.none");
}

static void
prepare_menu (GtkMenuButton *button, gpointer window)
{
  GtkBuilder *builder = g_object_get_data (G_OBJECT (button), "builder");

  if (builder == NULL)
    {
      builder = gtk_builder_new_from_resource (RUSH_UI_PATH "window/main-menu.ui");
      g_object_set_data_full (G_OBJECT (button), "builder", builder, g_object_unref);
      gtk_menu_button_set_menu_model (button,
                                      G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
    }
  list_recent (G_MENU (gtk_builder_get_object (builder, "recent")),
               rush_document_get_path (rush_window_get_document (window)));
}

void
rush_main_menu_install (RushWindow *window, GtkMenuButton *button)
{
  g_autofree char *scheme = g_strdup_printf ("'%s'", rush_style_get_scheme ());
  const GActionEntry actions[] = {
    { "style", NULL, "s", scheme, on_style },
    { "high-contrast", NULL, NULL, rush_style_get_high_contrast () ? "true" : "false",
      on_high_contrast },
    { "text-size", on_text_size, "i" },
    { "about", on_about },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  if (rush_style_follows_theme ())
    g_action_map_remove_action (G_ACTION_MAP (window), "style");
  gtk_menu_button_set_create_popup_func (button, prepare_menu, window, NULL);
}
