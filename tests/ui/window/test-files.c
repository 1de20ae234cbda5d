/* What the window says and offers when something is wrong on disk. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "harness.h"
#include "scratch.h"
#include "storage/backups.h"
#include "ui/widgets/settings.h"
#include "ui/window/window-files.h"

static void
back_up (Screen *screen)
{
  const char *path = rush_document_get_path (screen->document);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) later = g_date_time_add_minutes (now, 1);
  g_autoptr (GBytes) bytes = NULL;
  char *text;

  g_assert_true (rush_window_save (screen->window, NULL));
  text = scratch_read (path);
  bytes = g_bytes_new_take (text, strlen (text));
  g_free (rush_backups_add (screen_campaign (screen)->id, path, bytes, RUSH_BACKUP_ROUTINE, later,
                            NULL));
}

static void
test_restore (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "add Borg fighter");

  back_up (screen);
  screen_run (screen, "add Rael thief");
  screen_activate (screen, "win.go::page/backups");
  screen_click (screen, "Restore");
  g_assert_cmpuint (screen_campaign (screen)->party->len, ==, 1);
  screen_click (screen, "Undo");
  g_assert_cmpuint (screen_campaign (screen)->party->len, ==, 2);
}

static void
test_damaged (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "add Borg fighter");
  g_autofree char *path = g_strdup (rush_document_get_path (screen->document));
  g_autofree char *left = NULL;

  back_up (screen);
  g_assert_true (rush_document_create (screen->document, NULL, NULL, NULL, FALSE, NULL));
  scratch_write (path, "<campaign");
  rush_window_open (screen->window, path);
  screen_settle (screen);
  g_assert_true (screen_shows (screen, "could not be opened"));
  screen_check_controls (screen);

  screen_click (screen, "Open Its Newest Backup");
  g_assert_cmpuint (screen_campaign (screen)->party->len, ==, 1);
  g_assert_false (screen_shows (screen, "could not be opened"));
  left = scratch_read (path);
  g_assert_cmpstr (left, ==, "<campaign");
}

static void
test_failed_save (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, NULL);
  const char *folder = scratch_path ("stick");
  const char *path = scratch_path ("stick/game.xml");

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (rush_document_save_as (screen->document, path, NULL));
  g_assert_no_errno (g_rename (folder, scratch_path ("unplugged")));
  scratch_write (folder, "No folder");

  screen_run (screen, "add Borg fighter");
  while (rush_document_get_save_state (screen->document) == RUSH_SAVE_PENDING)
    g_main_context_iteration (NULL, TRUE);
  screen_settle (screen);
  g_assert_true (screen_shows (screen, "not saved"));
  g_assert_nonnull (screen_find (screen, "Save Elsewhere…"));

  g_assert_true (rush_document_save_as (screen->document, scratch_path ("game.xml"), NULL));
  screen_settle (screen);
  g_assert_false (screen_shows (screen, "not saved"));
}

/* While it is full, no file can grow past a few bytes. */
static void
set_disk_full (gboolean full)
{
  struct rlimit limit;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = full ? 100 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

static void
on_unrealize (gboolean *closed)
{
  *closed = TRUE;
}

static gboolean
closes (Screen *screen)
{
  g_autoptr (GtkWindow) window = g_object_ref (GTK_WINDOW (screen->window));
  gboolean closed = FALSE;
  gulong handler =
      g_signal_connect_swapped (window, "unrealize", G_CALLBACK (on_unrealize), &closed);

  gtk_window_close (window);
  g_signal_handler_disconnect (window, handler);
  return closed;
}

/* Asks to close the window, and answers the question that this must raise. */
static void
close_and_answer (Screen *screen, const char *response)
{
  g_autoptr (GList) windows = NULL;
  g_autoptr (AdwMessageDialog) question = NULL;

  g_assert_false (closes (screen));
  windows = gtk_window_list_toplevels ();
  for (GList *link = windows; link != NULL; link = link->next)
    if (ADW_IS_MESSAGE_DIALOG (link->data))
      question = g_object_ref (link->data);
  g_assert_nonnull (question);
  g_assert_cmpstr (adw_message_dialog_get_heading (question), ==, "The Campaign Is Not Saved");
  adw_message_dialog_response (question, response);
  gtk_window_destroy (GTK_WINDOW (question));
}

static void
test_closing_on_a_full_disk (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "add Borg fighter");
  g_autofree char *path = g_strdup (rush_document_get_path (screen->document));

  g_assert_true (rush_window_save (screen->window, NULL));
  set_disk_full (TRUE);
  screen_run (screen, "add Rael thief");
  close_and_answer (screen, "close");
  screen_await (screen, "not saved");
  g_assert_true (screen_shows (screen, "Campaign.rushlight: File too large"));
  g_assert_true (scratch_has (path, "Borg") && !scratch_has (path, "Rael"));

  set_disk_full (FALSE);
  g_assert_true (rush_window_may_close (screen->window));
  g_assert_true (scratch_has (path, "Rael"));
  g_assert_false (screen_shows (screen, "not saved"));
}

static void
test_discarding (void)
{
  g_autofree Screen *screen = screen_new (NULL, NULL, NULL);
  g_autofree char *path = g_strdup (rush_document_get_path (screen->document));
  GtkWidget *window = GTK_WIDGET (screen->window);

  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  set_disk_full (TRUE);
  screen_run (screen, "add Rael thief");
  close_and_answer (screen, "discard");
  g_assert_null (window);
  g_object_unref (screen->document);
  set_disk_full (FALSE);
  rush_settings_close ();
  g_assert_true (scratch_has (path, "<campaign") && !scratch_has (path, "Rael"));
}

/* The window stays, so that the referee can read where the campaign went. */
static void
test_closing_without_its_folder (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, NULL);

  g_assert_true (rush_document_save_as (screen->document, scratch_path ("stick/game.xml"), NULL));
  g_assert_no_errno (g_rename (scratch_path ("stick"), scratch_path ("unplugged")));
  screen_run (screen, "add Borg fighter");
  g_assert_false (closes (screen));
  screen_await (screen, "It carries on in");
  g_assert_true (scratch_has (rush_document_get_path (screen->document), "Borg"));
  g_assert_true (rush_window_may_close (screen->window));
}

static void
test_another_program_through_a_link (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, NULL);
  g_autoptr (RushDocument) other = rush_document_new ();
  const char *path = scratch_path ("far/game.xml");
  const char *link = scratch_path ("link.xml");

  g_assert_true (rush_document_create (other, path, NULL, NULL, FALSE, NULL));
  g_assert_no_errno (symlink (path, link));
  rush_window_open (screen->window, link);
  g_assert_true (rush_document_run (other, "add Borg fighter", NULL, NULL));
  g_assert_true (rush_document_flush (other, NULL));
  g_clear_object (&other);
  screen_await (screen, "so it was opened again");

  screen_run (screen, "add Rael thief");
  g_assert_true (rush_window_may_close (screen->window));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_true (scratch_has (path, "Borg") && scratch_has (path, "Rael"));
}

static void
test_faulty_tables (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, NULL);

  scratch_tables ("mine.xml", "<tabel/>");
  rush_document_reload_tables (screen->document);
  screen_settle (screen);
  g_assert_true (screen_shows (screen, "mine.xml:"));
  g_assert_true (screen_shows (screen, "tabel"));

  scratch_tables ("mine.xml", "");
  rush_document_reload_tables (screen->document);
  screen_settle (screen);
  g_assert_false (screen_shows (screen, "mine.xml:"));
}

static void
test_older_copy (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "add Borg fighter");
  const char *path = rush_document_get_path (screen->document);
  g_autofree char *older = NULL;

  g_assert_true (rush_window_save (screen->window, NULL));
  older = scratch_read (path);
  screen_run (screen, "add Rael thief");
  g_assert_true (rush_window_save (screen->window, NULL));
  scratch_write (path, older);
  screen_await (screen, "lacks play");
  screen_check_controls (screen);

  screen_click (screen, "Bring It Back");
  g_assert_cmpuint (screen_campaign (screen)->party->len, ==, 2);
  g_assert_false (screen_shows (screen, "lacks play"));
  screen_activate (screen, "win.go::page/backups");
  g_assert_true (screen_shows (screen, "Kept when another version replaced it"));
}

static void
test_from_another_computer (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, NULL);
  const char *path = scratch_path ("moved.rushlight");

  scratch_write (path, "<campaign format='2' id='a' game='white-box' rules='sanety=on'>"
                       "<figure id='rest-hours' title='Long Nights' value='12'/></campaign>");
  rush_window_open (screen->window, path);
  screen_settle (screen);
  g_assert_true (screen_shows (screen, "“sanety=on” is unknown"));
  g_assert_true (screen_shows (screen, "Long Nights"));
  screen_check_controls (screen);

  screen_click (screen, "Go Back to the Book");
  g_assert_false (screen_shows (screen, "Long Nights"));
  screen_run (screen, "rules house");
  g_assert_false (screen_shows (screen, "is unknown"));
}

static void
assert_recent (const char *newest, const char *next)
{
  g_auto (GStrv) recent = rush_settings_get_recent ();

  g_assert_cmpstr (recent[0], ==, newest);
  g_assert_cmpstr (recent[1], ==, next);
}

static void
test_recent_go_by_id (void)
{
  const char *copy = scratch_path ("Copy #2.rushlight");

  scratch_write (copy, "");
  rush_settings_add_recent ("/portal/1/Barrow.rushlight", "a");
  rush_settings_add_recent ("/portal/2/Barrow.rushlight", "a");
  assert_recent ("/portal/2/Barrow.rushlight", NULL);
  rush_settings_add_recent (copy, "a");
  assert_recent (copy, NULL);
  rush_settings_add_recent ("/portal/3/Barrow.rushlight", "a");
  assert_recent ("/portal/3/Barrow.rushlight", copy);
  rush_settings_add_recent ("/portal/4/Barrow.rushlight", "b");
  assert_recent ("/portal/4/Barrow.rushlight", "/portal/3/Barrow.rushlight");
  rush_settings_close ();
}

int
main (int argc, char **argv)
{
  screen_test_init (&argc, &argv);
  g_test_add_func ("/files/restore", test_restore);
  g_test_add_func ("/files/damaged", test_damaged);
  g_test_add_func ("/files/failed-save", test_failed_save);
  g_test_add_func ("/files/closing-on-a-full-disk", test_closing_on_a_full_disk);
  g_test_add_func ("/files/discarding", test_discarding);
  g_test_add_func ("/files/closing-without-its-folder", test_closing_without_its_folder);
  g_test_add_func ("/files/another-program-through-a-link", test_another_program_through_a_link);
  g_test_add_func ("/files/faulty-tables", test_faulty_tables);
  g_test_add_func ("/files/older-copy", test_older_copy);
  g_test_add_func ("/files/from-another-computer", test_from_another_computer);
  g_test_add_func ("/files/recent-go-by-id", test_recent_go_by_id);
  return g_test_run ();
}
