#include <glib/gstdio.h>
#include <string.h>

#include "scratch.h"
#include "storage/backups.h"
#include "storage/document.h"

#define PATIENCE (30 * G_TIME_SPAN_SECOND)

/* Runs the main context until @condition holds. */
#define AWAIT(condition)                                                                           \
  for (gint64 until = g_get_monotonic_time () + PATIENCE; !(condition); idle_until (until))        \
  continue

typedef struct
{
  RushDocument *document;
  const char *path;
  int n_changes;
  int n_notices;
} Fixture;

static void
idle_until (gint64 deadline)
{
  g_assert_cmpint (g_get_monotonic_time (), <, deadline);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (2 * G_TIME_SPAN_MILLISECOND);
}

static void
count (int *counter)
{
  (*counter)++;
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->path = scratch_path ("folder/Barrow.xml");
  self->document = rush_document_new ();
  g_assert_true (rush_document_create (self->document, self->path, NULL, NULL, FALSE, NULL));
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (count), &self->n_changes);
  g_signal_connect_swapped (self->document, "notice", G_CALLBACK (count), &self->n_notices);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_object (&self->document);
}

static void
run (RushDocument *document, const char *line)
{
  g_autoptr (GError) error = NULL;

  rush_document_run (document, line, NULL, &error);
  g_assert_no_error (error);
}

static guint
party_size (RushDocument *document)
{
  return rush_document_get_campaign (document)->party->len;
}

static void
play_elsewhere (const char *path, const char *line)
{
  g_autoptr (RushDocument) other = rush_document_new ();

  g_assert_true (rush_document_open (other, path, NULL));
  run (other, line);
}

static void
test_saves_during_steady_play (Fixture *self, gconstpointer data)
{
  g_assert_cmpstr (rush_document_get_title (self->document), ==, "Barrow");
  g_assert_false (rush_document_run (self->document, "hurt nobody 1", NULL, NULL));
  g_assert_cmpint (self->n_changes, ==, 0);

  run (self->document, "add Rael magic-user");
  g_assert_cmpint (self->n_changes, ==, 1);
  g_assert_cmpint (rush_document_get_save_state (self->document), ==, RUSH_SAVE_PENDING);
  AWAIT ((run (self->document, "1d6"), scratch_has (self->path, "Rael")));
  AWAIT (rush_document_get_save_state (self->document) == RUSH_SAVE_DONE);
  g_assert_cmpint (self->n_notices, ==, 0);
}

static void
test_first_change_makes_a_file (void)
{
  RushDocument *document = rush_document_new ();
  g_autofree char *path = NULL;

  g_assert_true (rush_document_flush (document, NULL));
  g_assert_null (rush_document_get_path (document));
  run (document, "add Rael magic-user");
  path = g_strdup (rush_document_get_path (document));
  g_object_unref (document);
  g_assert_true (scratch_has (path, "Rael"));
}

static void
test_failed_open_changes_nothing (Fixture *self, gconstpointer data)
{
  const char *damaged = scratch_path ("damaged.xml");

  scratch_write (damaged, "<campaign");
  run (self->document, "add Rael magic-user");
  g_assert_false (rush_document_open (self->document, damaged, NULL));
  g_assert_false (rush_document_create (self->document, damaged, NULL, NULL, FALSE, NULL));
  g_assert_cmpstr (rush_document_get_path (self->document), ==, self->path);
  g_assert_cmpuint (party_size (self->document), ==, 1);
}

static void
test_retries (Fixture *self, gconstpointer data)
{
  g_assert_cmpint (g_rename (scratch_path ("folder"), scratch_path ("unplugged")), ==, 0);
  run (self->document, "add Rael magic-user");
  AWAIT (rush_document_get_save_state (self->document) == RUSH_SAVE_FAILED);
  g_assert_nonnull (rush_document_get_save_error (self->document));

  g_assert_cmpint (g_rename (scratch_path ("unplugged"), scratch_path ("folder")), ==, 0);
  AWAIT (rush_document_get_save_state (self->document) == RUSH_SAVE_DONE);
  g_assert_null (rush_document_get_save_error (self->document));
  g_assert_true (scratch_has (self->path, "Rael"));
}

static void
test_quit_while_failing (Fixture *self, gconstpointer data)
{
  g_assert_cmpint (g_rename (scratch_path ("folder"), scratch_path ("unplugged")), ==, 0);
  run (self->document, "add Rael magic-user");
  g_assert_true (rush_document_flush (self->document, NULL));
  g_assert_true (scratch_has (rush_document_get_path (self->document), "Rael"));
  g_assert_cmpint (self->n_notices, ==, 1);
}

static void
test_follows_its_file (Fixture *self, gconstpointer data)
{
  play_elsewhere (self->path, "add Borg fighter");
  AWAIT (party_size (self->document) == 1);
  play_elsewhere (self->path, "add Rael magic-user");
  AWAIT (party_size (self->document) == 2);
  g_assert_cmpint (self->n_notices, ==, 2);

  run (self->document, "add Una cleric");
  g_assert_true (rush_document_flush (self->document, NULL));
  g_assert_true (scratch_has (self->path, "Borg") && scratch_has (self->path, "Una"));
}

static void
test_keeps_both (Fixture *self, gconstpointer data)
{
  run (self->document, "add Rael magic-user");
  play_elsewhere (self->path, "add Borg fighter");
  AWAIT (self->n_notices == 1);

  g_assert_true (scratch_has (self->path, "Borg") && !scratch_has (self->path, "Rael"));
  g_assert_true (scratch_has (rush_document_get_path (self->document), "Rael"));
  g_assert_cmpint (rush_document_get_save_state (self->document), ==, RUSH_SAVE_DONE);
}

static void
test_damaged_while_open (Fixture *self, gconstpointer data)
{
  run (self->document, "add Rael magic-user");
  g_assert_true (rush_document_flush (self->document, NULL));
  scratch_write (self->path, "<campaign oops");
  AWAIT (self->n_notices == 1);

  g_assert_true (scratch_has (self->path, "oops"));
  g_assert_true (scratch_has (rush_document_get_path (self->document), "Rael"));
}

static void
test_follows_the_tables (Fixture *self, gconstpointer data)
{
  run (self->document, "add Rael magic-user");
  scratch_tables ("mine.xml", "<card id='own'/>");
  AWAIT (rush_rulebook_find (rush_document_get_rulebook (self->document), RUSH_KIND_CARD, "own"));
  scratch_tables ("mine.xml", "<card id='own'/><card/>");
  AWAIT (rush_rulebook_faults (rush_document_get_rulebook (self->document))->len == 1);

  run (self->document, "undo");
  g_assert_cmpuint (rush_rulebook_faults (rush_document_get_rulebook (self->document))->len, ==, 1);
}

static void
test_restore (Fixture *self, gconstpointer data)
{
  g_autoptr (GPtrArray) backups = NULL;
  const RushBackup *newest;
  const RushBackup *oldest;

  run (self->document, "add Rael magic-user");
  g_assert_true (rush_document_flush (self->document, NULL));
  backups = rush_backups_list (self->path);
  g_assert_cmpuint (backups->len, ==, 2);
  newest = backups->pdata[0];
  oldest = backups->pdata[1];

  g_assert_true (rush_document_restore (self->document, oldest->path, NULL));
  g_assert_cmpuint (party_size (self->document), ==, 0);
  run (self->document, "undo");
  g_assert_cmpuint (party_size (self->document), ==, 1);

  g_assert_true (rush_document_open_backup (self->document, newest->path, NULL));
  g_assert_cmpstr (rush_document_get_path (self->document), !=, newest->path);
  g_assert_cmpuint (party_size (self->document), ==, 1);
}

static void
test_backs_up_unplayed (Fixture *self, gconstpointer data)
{
  const char *path = scratch_path ("crashed.xml");
  g_autoptr (GPtrArray) backups = NULL;

  scratch_write (path, "<campaign game='white-box'><notes>Last words</notes></campaign>");
  g_assert_true (rush_document_open (self->document, path, NULL));
  g_assert_true (rush_document_flush (self->document, NULL));
  g_assert_true (rush_document_flush (self->document, NULL));

  backups = rush_backups_list (path);
  g_assert_cmpuint (backups->len, ==, 1);
  g_assert_true (scratch_has (((const RushBackup *) backups->pdata[0])->path, "Last words"));
}

static void
test_copy_backs_up_what_it_replaces (Fixture *self, gconstpointer data)
{
  const char *copy = scratch_path ("copy.xml");
  g_autoptr (GPtrArray) backups = NULL;

  scratch_write (copy, "precious");
  run (self->document, "add Rael magic-user");
  g_assert_true (rush_document_save_copy (self->document, copy, NULL));

  backups = rush_backups_list (copy);
  g_assert_true (scratch_has (copy, "Rael"));
  g_assert_true (scratch_has (((const RushBackup *) backups->pdata[0])->path, "precious"));
  g_assert_cmpstr (rush_document_get_path (self->document), ==, self->path);
}

static void
add (const char *path, void (*func) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, func, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/document/first-change-makes-a-file", test_first_change_makes_a_file);
  add ("/document/saves-during-steady-play", test_saves_during_steady_play);
  add ("/document/failed-open-changes-nothing", test_failed_open_changes_nothing);
  add ("/document/retries", test_retries);
  add ("/document/quit-while-failing", test_quit_while_failing);
  add ("/document/follows-its-file", test_follows_its_file);
  add ("/document/keeps-both", test_keeps_both);
  add ("/document/damaged-while-open", test_damaged_while_open);
  add ("/document/follows-the-tables", test_follows_the_tables);
  add ("/document/restore", test_restore);
  add ("/document/backs-up-unplayed", test_backs_up_unplayed);
  add ("/document/copy-backs-up-what-it-replaces", test_copy_backs_up_what_it_replaces);
  return g_test_run ();
}
