#include "ui/window/window-files.h"

#include <glib/gi18n.h>

#include "storage/campaign-file.h"
#include "storage/library.h"
#include "ui/widgets/dialogs.h"

typedef gboolean (*FileCall) (RushDocument *document, const char *path, GError **error);

/* Says either @done, or @failed and why. */
static void
call (gpointer window, FileCall file_call, const char *path, const char *done, const char *failed)
{
  g_autoptr (GError) error = NULL;

  if (file_call (rush_window_get_document (window), path, &error))
    rush_window_toast (window, done);
  else
    rush_show_message (window, failed, error->message);
}

static void
open_chosen (GtkWidget *window, const char *path)
{
  rush_window_open (RUSH_WINDOW (window), path);
}

static void
on_open (GSimpleAction *action, GVariant *unused, gpointer window)
{
  rush_choose_file_to_open (window, _ ("Open a Campaign"), _ ("Campaigns"), "rushlight xml",
                            open_chosen);
}

static void
on_open_recent (GSimpleAction *action, GVariant *path, gpointer window)
{
  g_autofree char *own_path = g_variant_dup_bytestring (path, NULL);

  rush_window_open (window, own_path);
}

static void
on_save (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (GError) error = NULL;

  if (rush_window_save_entry (window))
    return;
  if (rush_window_save (window, &error))
    rush_window_toast (window, _ ("Saved. Every change is saved by itself within a second."));
  else
    rush_window_toast (window, error->message);
}

static void
choose_place (gpointer window, const char *title, RushFileChosen chosen)
{
  g_autofree char *name = g_strconcat (rush_document_get_title (rush_window_get_document (window)),
                                       RUSH_CAMPAIGN_SUFFIX, NULL);

  rush_choose_file_to_save (window, title, name, chosen);
}

static void
copy_chosen (GtkWidget *window, const char *path)
{
  call (window, rush_document_save_copy, path, _ ("The copy is saved."),
        _ ("The Copy Could Not Be Saved"));
}

static void
on_save_copy (GSimpleAction *action, GVariant *unused, gpointer window)
{
  choose_place (window, _ ("Save a Copy"), copy_chosen);
}

static void
elsewhere_chosen (GtkWidget *window, const char *path)
{
  call (window, rush_document_save_as, path, _ ("The campaign carries on in its new file."),
        _ ("The Campaign Could Not Be Saved"));
}

static void
save_elsewhere (GtkWidget *window)
{
  choose_place (window, _ ("Save Elsewhere"), elsewhere_chosen);
}

static void
on_save_as (GSimpleAction *action, GVariant *unused, gpointer window)
{
  save_elsewhere (window);
}

static void
on_restore (GSimpleAction *action, GVariant *path, gpointer window)
{
  call (window, rush_document_restore, g_variant_get_bytestring (path),
        _ ("The backup is restored. Undo brings back what you had."),
        _ ("The Backup Could Not Be Restored"));
}

static void
on_open_backup (GSimpleAction *action, GVariant *path, gpointer window)
{
  g_autofree char *own_path = g_variant_dup_bytestring (path, NULL);

  call (window, rush_document_open_backup, own_path, _ ("The backup is open as a new campaign."),
        _ ("The Backup Could Not Be Opened"));
}

static void
on_tables_folder (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autofree char *folder = rush_library_folder ();

  g_mkdir_with_parents (folder, 0700);
  rush_show_path (window, folder);
}

static void
on_adopt_carried (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (GError) error = NULL;

  rush_window_toast (window, rush_document_adopt_carried (rush_window_get_document (window), &error)
                                 ? _ ("They are among your own tables now.")
                                 : error->message);
}

static void
on_drop_carried (GSimpleAction *action, GVariant *unused, gpointer window)
{
  g_autoptr (GError) error = NULL;

  rush_window_toast (window, rush_document_drop_carried (rush_window_get_document (window), &error)
                                 ? _ ("The changes are dropped. The newest backup still has them.")
                                 : error->message);
}

/* Whatever changed the file, the referee was in another window while it did. */
static void
on_active_changed (RushWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)) && rush_window_get_document (self) != NULL)
    rush_document_check_disk (rush_window_get_document (self));
}

void
rush_window_add_file_actions (RushWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", on_open },
    { "open-recent", on_open_recent, "ay" },
    { "save", on_save },
    { "save-copy", on_save_copy },
    { "save-as", on_save_as },
    { "restore", on_restore, "ay" },
    { "open-backup", on_open_backup, "ay" },
    { "adopt-carried", on_adopt_carried },
    { "drop-carried", on_drop_carried },
    { "tables-folder", on_tables_folder },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
}

static void
discard (GtkWidget *window)
{
  gtk_window_destroy (GTK_WINDOW (window));
}

gboolean
rush_window_may_close (RushWindow *self)
{
  RushDocument *document = rush_window_get_document (self);
  g_autofree char *path = g_strdup (rush_document_get_path (document));
  g_autoptr (GError) error = NULL;

  if (rush_window_save (self, &error))
    return path == NULL || g_strcmp0 (path, rush_document_get_path (document)) == 0;

  rush_ask_about_unsaved (GTK_WIDGET (self), error->message, save_elsewhere, discard);
  return FALSE;
}
