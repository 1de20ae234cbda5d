/* What the window says and offers when something is wrong on disk. */
#include <glib/gstdio.h>

#include "harness.h"
#include "scratch.h"
#include "storage/backups.h"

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
  g_assert_true (rush_backups_add (path, bytes, later, NULL));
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

int
main (int argc, char **argv)
{
  screen_test_init (&argc, &argv);
  g_test_add_func ("/files/restore", test_restore);
  g_test_add_func ("/files/damaged", test_damaged);
  g_test_add_func ("/files/failed-save", test_failed_save);
  g_test_add_func ("/files/faulty-tables", test_faulty_tables);
  return g_test_run ();
}
