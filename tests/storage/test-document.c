#include <glib/gstdio.h>
#include <string.h>

#include "scratch.h"
#include "storage/backups.h"
#include "storage/campaign-file.h"
#include "storage/document.h"
#include "storage/files.h"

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
  char *lost_play; /* The backup that was last offered */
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
follow (Fixture *self)
{
  g_signal_connect_swapped (self->document, "changed", G_CALLBACK (count), &self->n_changes);
  g_signal_connect_swapped (self->document, "notice", G_CALLBACK (count), &self->n_notices);
  g_signal_connect_swapped (self->document, "play-lost", G_CALLBACK (rush_set_text),
                            &self->lost_play);
}

static void
set_up (Fixture *self, gconstpointer data)
{
  self->path = scratch_path ("folder/Barrow.xml");
  self->document = rush_document_new ();
  g_assert_true (rush_document_create (self->document, self->path, NULL, NULL, FALSE, NULL));
  follow (self);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_clear_object (&self->document);
  g_free (self->lost_play);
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

static GPtrArray *
list_backups (const char *path)
{
  g_autofree char *id = rush_campaign_id_at (path);

  return rush_backups_list (id);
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
  g_assert_true (g_str_has_suffix (path, "/Campaign.rushlight"));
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
  backups = list_backups (self->path);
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

  backups = list_backups (path);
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

  backups = list_backups (copy);
  g_assert_true (scratch_has (copy, "Rael"));
  g_assert_true (scratch_has (((const RushBackup *) backups->pdata[0])->path, "precious"));
  g_assert_cmpstr (rush_document_get_path (self->document), ==, self->path);
}

/* Opens the file in a new document, and waits until that has looked at the backups. */
static void
reopen (Fixture *self, const char *path)
{
  g_clear_object (&self->document);
  g_clear_pointer (&self->lost_play, g_free);
  self->document = rush_document_new ();
  follow (self);
  g_assert_true (rush_document_open (self->document, path, NULL));
  g_assert_true (rush_document_flush (self->document, NULL));
}

static char *
save_and_read (Fixture *self)
{
  g_assert_true (rush_document_flush (self->document, NULL));
  return scratch_read (rush_document_get_path (self->document));
}

static void
test_rescue_copy (Fixture *self, gconstpointer data)
{
  g_autofree char *rescue = rush_data_path ("campaigns/Barrow (kept).rushlight");
  g_autoptr (GPtrArray) backups = NULL;

  g_assert_no_errno (g_rename (scratch_path ("folder"), scratch_path ("unplugged")));
  run (self->document, "add Rael magic-user");
  AWAIT (rush_document_get_save_state (self->document) == RUSH_SAVE_FAILED);
  g_assert_true (scratch_has (rescue, "Rael"));
  g_assert_nonnull (strstr (rush_document_get_save_error (self->document), rescue));

  run (self->document, "add Borg fighter");
  AWAIT (scratch_has (rescue, "Borg"));

  g_assert_no_errno (g_rename (scratch_path ("unplugged"), scratch_path ("folder")));
  AWAIT (rush_document_get_save_state (self->document) == RUSH_SAVE_DONE);
  g_assert_false (g_file_test (rescue, G_FILE_TEST_EXISTS));
  backups = list_backups (self->path);
  RUSH_EACH (const RushBackup, backup, backups)
    g_assert_cmpint (backup->kind, ==, RUSH_BACKUP_ROUTINE);
}

/* The first document never hears of the logout, so it is just left alone meanwhile. */
static void
test_logout_while_failing (Fixture *self, gconstpointer data)
{
  g_autoptr (RushDocument) cut_off = g_object_ref (self->document);

  g_assert_no_errno (g_rename (scratch_path ("folder"), scratch_path ("unplugged")));
  run (cut_off, "notes set The abbot lies");
  AWAIT (rush_document_get_save_state (cut_off) == RUSH_SAVE_FAILED);
  g_assert_no_errno (g_rename (scratch_path ("unplugged"), scratch_path ("folder")));

  reopen (self, self->path);
  g_assert_nonnull (self->lost_play);
  g_assert_true (rush_document_restore (self->document, self->lost_play, NULL));
  g_assert_cmpstr (rush_document_get_campaign (self->document)->notes, ==, "The abbot lies");
}

/* Makes a year of later backups, which thins out any routine one of today. */
static void
back_up_for_a_year (Fixture *self)
{
  g_autoptr (GDateTime) today = g_date_time_new_now_utc ();

  for (int day = 1; day <= 365; day += 7)
    {
      g_autoptr (GDateTime) then = g_date_time_add_days (today, day);
      g_autoptr (GBytes) bytes = g_bytes_new (&day, sizeof day);

      g_free (rush_backups_add (rush_document_get_campaign (self->document)->id, self->path, bytes,
                                RUSH_BACKUP_ROUTINE, then, NULL));
    }
}

static void
test_older_copy (Fixture *self, gconstpointer line)
{
  g_autofree char *older = NULL;
  g_autofree char *newer = NULL;

  run (self->document, "prepare Crypt\nadd Rael magic-user\nshow text A secret");
  older = save_and_read (self);
  run (self->document, line);
  run (self->document, "unshow card");
  newer = save_and_read (self);

  scratch_write (self->path, older);
  AWAIT (self->lost_play != NULL);
  g_assert_cmpstr (rush_document_get_path (self->document), ==, self->path);
  g_assert_true (
      rush_projection_is_blank (rush_document_get_campaign (self->document)->projection));
  back_up_for_a_year (self);
  g_assert_true (scratch_has (self->lost_play, newer));

  g_assert_true (rush_document_restore (self->document, self->lost_play, NULL));
  g_assert_true (rush_document_flush (self->document, NULL));
  g_assert_true (scratch_has (self->path, "The abbot lies"));
}

static void
test_older_copy_while_closed (Fixture *self, gconstpointer data)
{
  g_autofree char *older = save_and_read (self);

  run (self->document, "add Rael magic-user");
  reopen (self, self->path);
  g_assert_null (self->lost_play);

  g_clear_object (&self->document);
  scratch_write (self->path, older);
  reopen (self, self->path);
  g_assert_true (scratch_has (self->lost_play, "Rael"));

  reopen (self, self->path);
  g_assert_null (self->lost_play);
}

static void
test_newer_copy (Fixture *self, gconstpointer data)
{
  run (self->document, "notes set One\nprepare Crypt");
  g_assert_true (rush_document_flush (self->document, NULL));
  play_elsewhere (self->path, "notes set One, two\nadd Borg fighter");
  AWAIT (party_size (self->document) == 1);
  g_assert_null (self->lost_play);
}

static void
test_renamed_while_open (Fixture *self, gconstpointer line)
{
  const char *renamed = scratch_path ("folder/Crypt.rushlight");

  g_assert_no_errno (g_rename (self->path, renamed));
  if (line != NULL)
    run (self->document, line);
  rush_document_check_disk (self->document);
  AWAIT (self->n_notices == 1);
  g_assert_cmpstr (rush_document_get_title (self->document), ==, "Crypt");

  AWAIT (line == NULL || scratch_has (renamed, "Rael"));
  g_assert_false (g_file_test (self->path, G_FILE_TEST_EXISTS));
}

static void
test_renamed_while_closed (Fixture *self, gconstpointer data)
{
  const char *renamed = scratch_path ("folder/Crypt.rushlight");
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;

  run (self->document, "add Rael magic-user");
  g_clear_object (&self->document);
  before = list_backups (self->path);
  g_assert_no_errno (g_rename (self->path, renamed));
  after = list_backups (renamed);
  g_assert_cmpuint (before->len, ==, 2);
  g_assert_cmpuint (after->len, ==, 2);

  reopen (self, self->path);
  g_assert_cmpuint (party_size (self->document), ==, 1);
  g_assert_cmpstr (rush_document_get_title (self->document), ==, "Crypt");
}

static void
test_deleted_while_open (Fixture *self, gconstpointer data)
{
  g_assert_no_errno (g_unlink (self->path));
  rush_document_check_disk (self->document);
  AWAIT (self->n_notices == 1);
  g_assert_true (scratch_has (self->path, "<campaign"));
}

/* A copy for a second group has the same id, and must not thin out the first one's backups. */
static void
test_copies_keep_their_backups (Fixture *self, gconstpointer data)
{
  const char *first = self->path;
  g_autoptr (GPtrArray) backups = NULL;

  run (self->document, "add Rael magic-user");
  g_assert_true (rush_document_flush (self->document, NULL));
  self->path = scratch_path ("folder/Tuesday.rushlight");
  back_up_for_a_year (self);

  backups = list_backups (first);
  g_assert_true (scratch_has (rush_backups_find_latest (backups, first)->path, "Rael"));
}

static void
add_with (const char *path, void (*func) (Fixture *, gconstpointer), const char *line)
{
  g_test_add (path, Fixture, line, set_up, func, tear_down);
}

static void
add (const char *path, void (*func) (Fixture *, gconstpointer))
{
  add_with (path, func, NULL);
}

static void
try_to_run (RushDocument *document)
{
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*rush_document_can_run*");
  g_assert_false (rush_document_run (document, "add Borg fighter", NULL, NULL));
  g_test_assert_expected_messages ();
}

static void
test_no_command_in_a_signal (Fixture *self, gconstpointer data)
{
  g_signal_connect (self->document, "changed", G_CALLBACK (try_to_run), NULL);
  g_signal_connect (self->document, "opened", G_CALLBACK (try_to_run), NULL);
  run (self->document, "add Rael magic-user");
  g_assert_true (rush_document_open (self->document, self->path, NULL));
  g_assert_cmpuint (party_size (self->document), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/document/first-change-makes-a-file", test_first_change_makes_a_file);
  add ("/document/saves-during-steady-play", test_saves_during_steady_play);
  add ("/document/failed-open-changes-nothing", test_failed_open_changes_nothing);
  add ("/document/no-command-in-a-signal", test_no_command_in_a_signal);
  add ("/document/retries", test_retries);
  add ("/document/quit-while-failing", test_quit_while_failing);
  add ("/document/follows-its-file", test_follows_its_file);
  add ("/document/keeps-both", test_keeps_both);
  add ("/document/damaged-while-open", test_damaged_while_open);
  add ("/document/follows-the-tables", test_follows_the_tables);
  add ("/document/restore", test_restore);
  add ("/document/backs-up-unplayed", test_backs_up_unplayed);
  add ("/document/copy-backs-up-what-it-replaces", test_copy_backs_up_what_it_replaces);
  add ("/document/rescue-copy", test_rescue_copy);
  add ("/document/logout-while-failing", test_logout_while_failing);
  add ("/document/older-copy-while-closed", test_older_copy_while_closed);
  add ("/document/newer-copy", test_newer_copy);
  add ("/document/renamed-while-open", test_renamed_while_open);
  add ("/document/renamed-while-closed", test_renamed_while_closed);
  add ("/document/deleted-while-open", test_deleted_while_open);
  add ("/document/copies-keep-their-backups", test_copies_keep_their_backups);
  add_with ("/document/renamed-with-a-change", test_renamed_while_open, "add Rael magic-user");
  add_with ("/document/older-copy/play", test_older_copy, "log The abbot lies");
  add_with ("/document/older-copy/notes", test_older_copy, "notes set The abbot lies");
  add_with ("/document/older-copy/member-notes", test_older_copy, "notes on Rael The abbot lies");
  add_with ("/document/older-copy/plan", test_older_copy, "plan Crypt notes The abbot lies");
  return g_test_run ();
}
