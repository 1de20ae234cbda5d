#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/error.h"
#include "commands/history.h"
#include "scratch.h"
#include "storage/backups.h"
#include "storage/campaign-file.h"
#include "storage/campaign-xml.h"
#include "storage/library.h"

static RushCampaign *
play (const RushCampaign *campaign, const char *lines)
{
  g_autoptr (RushHistory) history = rush_history_new (campaign, 1);
  g_autoptr (GError) error = NULL;

  rush_history_run (history, lines, NULL, &error);
  g_assert_no_error (error);
  return rush_record_ref (rush_history_current (history));
}

static RushCampaign *
start (const char *game_id, const char *lines)
{
  g_autoptr (RushRulebook) book = rush_library_load (game_id, NULL);
  g_autoptr (RushCampaign) campaign = rush_campaign_new (book, NULL, NULL);

  return play (campaign, lines);
}

static GBytes *
to_xml (const RushCampaign *campaign)
{
  g_autoptr (RushCampaignWriter) writer = rush_campaign_writer_new ();

  return rush_campaign_writer_write (writer, campaign, NULL);
}

static void
assert_same (const RushCampaign *campaign, const RushCampaign *other)
{
  const RushLogEntry *theirs = other->log;

  g_assert_true (rush_record_equal (campaign, other));
  g_assert_cmpuint (rush_log_length (campaign->log), ==, rush_log_length (theirs));
  for (const RushLogEntry *ours = campaign->log; ours != NULL; ours = ours->previous)
    {
      g_assert_true (rush_record_equal (ours, theirs));
      theirs = theirs->previous;
    }
}

static void
assert_holds (const char *path, const RushCampaign *campaign)
{
  g_autoptr (RushCampaignFile) file = rush_campaign_file_new (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (RushCampaign) loaded = rush_campaign_file_load (file, NULL, &error);

  g_assert_no_error (error);
  assert_same (campaign, loaded);
}

static RushCampaignFile *
save_new (const char *path, const RushCampaign *campaign)
{
  RushCampaignFile *file = rush_campaign_file_new (path);

  g_assert_true (rush_campaign_file_save (file, campaign, NULL));
  return file;
}

static void
test_text_stays_text (void)
{
  const char *path = scratch_path ("a.xml");
  g_autoptr (RushCampaign) played = start (NULL, "add Rael magic-user\nhurt Rael 1");
  g_autoptr (RushCampaign) campaign = rush_campaign_copy (played);
  RushCreature *rael = campaign->party->pdata[0];

  rush_set_text (&rael->name, "<b>&amp; \"Ræl\" ]]>");
  rush_set_text (&rael->notes, "one\n\ttwo\r\nthree");
  rush_set_text (&campaign->notes, "  one\n\n\t<two>\r\n");
  campaign->purse = 0.1 + 0.2;
  rush_campaign_file_free (save_new (path, campaign));
  assert_holds (path, campaign);
}

/* The writer keeps the log's text, and must notice when undo has taken some of it back. */
static void
test_log_forks (void)
{
  const char *path = scratch_path ("a.xml");
  g_autoptr (RushCampaign) base = start (NULL, "add Rael magic-user");
  g_autoptr (RushCampaign) undone = play (base, "1d6\n1d8\n1d10");
  g_autoptr (RushCampaign) instead = play (base, "2d4");
  g_autoptr (RushCampaignFile) file = save_new (path, undone);

  g_assert_true (rush_campaign_file_save (file, instead, NULL));
  assert_holds (path, instead);
}

static void
test_cut_anywhere (void)
{
  g_autoptr (RushCampaign) campaign = start (NULL, "add Ræl magic-user\nhurt Ræl 1");
  g_autoptr (GBytes) whole = to_xml (campaign);
  const char *text = g_bytes_get_data (whole, NULL);
  gsize body = g_strstr_len (text, (gssize) g_bytes_get_size (whole), "<character") - text;

  /* Only the last line break can go unmissed. */
  for (gsize size = 0; size < g_bytes_get_size (whole) - 1; size++)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (whole, 0, size);
      g_autoptr (GError) error = NULL;

      g_assert_null (rush_campaign_from_xml (cut, "a.xml", campaign->rules.book, &error));
      g_assert_true (g_str_has_prefix (error->message, "a.xml:"));
      if (size >= body)
        g_assert_cmpstr (strstr (error->message, ": "), ==,
                         ": The file is cut short: it ends before </campaign>");
    }
}

static void
test_never_overwrites (gconstpointer contents)
{
  const char *path = scratch_path ("a.xml");
  g_autoptr (RushCampaign) campaign = start (NULL, "1d6");
  g_autoptr (RushCampaignFile) file = rush_campaign_file_new (path);
  g_autofree char *after = NULL;

  scratch_write (path, contents);
  g_assert_null (rush_campaign_file_load (file, NULL, NULL));
  g_assert_false (rush_campaign_file_save (file, campaign, NULL));
  after = scratch_read (path);
  g_assert_cmpstr (after, ==, contents);
}

static void
test_two_writers (void)
{
  const char *path = scratch_path ("a.xml");
  g_autoptr (RushCampaign) base = start (NULL, "1d6");
  g_autoptr (RushCampaignFile) ours = save_new (path, base);
  g_autoptr (RushCampaignFile) theirs = rush_campaign_file_new (path);
  g_autoptr (RushCampaign) loaded = rush_campaign_file_load (theirs, NULL, NULL);
  g_autoptr (RushCampaign) played = play (loaded, "1d8");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (g_utime (path, NULL), ==, 0);
  g_assert_false (rush_campaign_file_has_changed (ours));

  g_assert_true (rush_campaign_file_save (theirs, played, NULL));
  g_assert_false (rush_campaign_file_save (ours, base, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds (path, played);
}

static void
test_link_and_mode (void)
{
  const char *target = scratch_path ("real/a.xml");
  const char *link = scratch_path ("link.xml");
  g_autoptr (RushCampaign) base = start (NULL, "1d6");
  g_autoptr (RushCampaign) played = play (base, "1d8");
  g_autoptr (RushCampaignFile) file = NULL;
  GStatBuf status;

  g_assert_cmpint (symlink ("real/a.xml", link), ==, 0);
  file = save_new (link, base);
  g_assert_cmpint (g_chmod (target, 0620), ==, 0);
  g_assert_true (rush_campaign_file_save (file, played, NULL));

  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpint (g_stat (target, &status), ==, 0);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0620);
  assert_holds (target, played);
}

static void
test_read_only (gconstpointer name)
{
  const char *path = scratch_path ("folder/a.xml");
  const char *locked = scratch_path (name);
  g_autoptr (RushCampaign) base = start (NULL, "1d6");
  g_autoptr (RushCampaign) played = play (base, "1d8");
  g_autoptr (RushCampaignFile) file = save_new (path, base);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (g_chmod (locked, 0500), ==, 0);
  if (g_access (locked, W_OK) == 0)
    g_test_skip ("Modes do not bind this user");
  else
    {
      g_assert_false (rush_campaign_file_save (file, played, &error));
      g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_ACCES);
      assert_holds (path, base);
    }

  g_assert_cmpint (g_chmod (locked, 0700), ==, 0);
  g_assert_true (rush_campaign_file_save (file, played, NULL));
}

static void
test_no_room (void)
{
  const char *path = scratch_path ("a.xml");
  g_autoptr (RushCampaign) base = start (NULL, "1d6");
  g_autoptr (RushCampaign) played = play (base, "1d8");
  g_autoptr (RushCampaignFile) file = save_new (path, base);
  struct rlimit usual;
  gboolean saved;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max }), ==, 0);
  saved = rush_campaign_file_save (file, played, NULL);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &usual), ==, 0);

  g_assert_false (saved);
  assert_holds (path, base);
  g_assert_true (rush_campaign_file_save (file, played, NULL));
}

static void
test_would_not_open (void)
{
  const char *path = scratch_path ("a.xml");
  g_autoptr (RushCampaign) base = start (NULL, "1d6");
  g_autoptr (RushCampaign) broken = rush_campaign_copy (base);
  g_autoptr (RushCampaignFile) file = save_new (path, base);

  broken->time = -1;
  g_assert_false (rush_campaign_file_save (file, broken, NULL));
  assert_holds (path, base);
}

static void
test_too_large (void)
{
  const char *path = scratch_path ("a.xml");
  g_autoptr (RushCampaignFile) file = rush_campaign_file_new (path);
  g_autoptr (GError) error = NULL;

  scratch_write (path, "");
  g_assert_cmpint (truncate (path, RUSH_MAX_CAMPAIGN_SIZE + 1), ==, 0);
  g_assert_null (rush_campaign_file_load (file, NULL, &error));
  g_assert_error (error, RUSH_ERROR, RUSH_ERROR_LIMIT);
}

/* A backup every half hour for four hours, on each of thirty weekly evenings. */
static void
test_backup_ages (void)
{
  static const GTimeSpan ages[] = { 10 * G_TIME_SPAN_MINUTE, G_TIME_SPAN_HOUR,      G_TIME_SPAN_DAY,
                                    10 * G_TIME_SPAN_DAY,    100 * G_TIME_SPAN_DAY, G_MAXINT64 };
  const char *path = scratch_path ("a.xml");
  g_autoptr (GDateTime) first = g_date_time_new_utc (2025, 1, 3, 19, 0, 0);
  g_autoptr (GDateTime) now = NULL;
  g_autoptr (GPtrArray) backups = NULL;

  for (int i = 0; i < 30 * 8; i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (&i, sizeof i);

      g_clear_pointer (&now, g_date_time_unref);
      now = g_date_time_add (first, i / 8 * 7 * G_TIME_SPAN_DAY + i % 8 * 30 * G_TIME_SPAN_MINUTE);
      g_assert_true (rush_backups_are_due ("a", path, now));
      g_free (rush_backups_add ("a", path, bytes, RUSH_BACKUP_ROUTINE, now, NULL));
      g_assert_false (rush_backups_are_due ("a", path, now));
    }

  backups = rush_backups_list ("a");
  g_assert_cmpuint (backups->len, <=, 20);
  for (guint i = 1; i < G_N_ELEMENTS (ages); i++)
    {
      gboolean found = FALSE;

      RUSH_EACH (const RushBackup, backup, backups)
        {
          GTimeSpan age = g_date_time_difference (now, backup->time);

          found = found || (ages[i - 1] < age && age <= ages[i]);
        }
      g_assert_true (found);
    }
}

static RushCampaign *
from_text (const char *xml)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (xml, strlen (xml));

  return rush_campaign_from_xml (bytes, "by-hand.xml", NULL, NULL);
}

static void
test_play_stays_savable (void)
{
  g_autoptr (RushCampaign) campaign = from_text ("<campaign game='white-box' next-id='99999999'/>");
  g_autoptr (RushHistory) history = rush_history_new (campaign, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = NULL;

  g_assert_true (rush_history_run (history, "add Ada fighter", NULL, NULL));
  g_assert_false (rush_history_run (history, "add Bo fighter", NULL, &error));
  g_assert_error (error, RUSH_ERROR, RUSH_ERROR_LIMIT);
  xml = to_xml (rush_history_current (history));
  g_assert_nonnull (xml);
}

/* The monster that was revealed has been cut from the file, along with "next-id". */
static void
test_newcomers_stay_hidden (void)
{
  g_autoptr (RushCampaign) campaign =
      from_text ("<campaign game='white-box'><projection><guise id='2' name='Rat' "
                 "revealed='yes'/></projection></campaign>");
  g_autoptr (RushCampaign) played = play (campaign, "spawn 3 vampire");

  RUSH_EACH (const RushCreature, monster, played->encounter->monsters)
    g_assert_false (rush_projection_is_revealed (played->projection, monster));
}

/* Format 1 could hold an alias for each of a group, and none for the group. */
static void
test_newcomers_take_old_aliases (void)
{
  g_autoptr (RushCampaign) campaign =
      from_text ("<campaign format='1' game='white-box'><encounter><group id='1' name='Ghoul'/>"
                 "<monster id='2' name='Ghoul 1' role='monster' hp='1' group='1'/></encounter>"
                 "<projection><guise id='2' alias='Pale figure'/></projection></campaign>");
  g_autoptr (RushCampaign) played = play (campaign, "spawn ghoul");

  g_assert_cmpstr (
      rush_projection_alias (played->projection, played->encounter->monsters->pdata[1]), ==,
      "Pale figure");
}

static void
test_empty_log_entry (void)
{
  g_autoptr (RushCampaign) campaign =
      from_text ("<campaign game='white-box'><entry kind='roll' working='3'/></campaign>");
  g_autoptr (RushHistory) history = rush_history_new (campaign, 1);

  g_assert_cmpstr (campaign->log->text, ==, "");
  g_assert_false (rush_history_run (history, "show roll", NULL, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/campaign-file/text-stays-text", test_text_stays_text);
  g_test_add_func ("/campaign-file/log-forks", test_log_forks);
  g_test_add_func ("/campaign-file/cut-anywhere", test_cut_anywhere);
  g_test_add_data_func ("/campaign-file/spares/damaged", "<campaign game='white-box'><char",
                        test_never_overwrites);
  g_test_add_data_func ("/campaign-file/spares/newer", "<campaign format='3' game='white-box'/>",
                        test_never_overwrites);
  g_test_add_data_func ("/campaign-file/spares/unknown-part",
                        "<campaign game='white-box'><map/></campaign>", test_never_overwrites);
  g_test_add_data_func ("/campaign-file/spares/empty", "", test_never_overwrites);
  g_test_add_func ("/campaign-file/two-writers", test_two_writers);
  g_test_add_func ("/campaign-file/link-and-mode", test_link_and_mode);
  g_test_add_data_func ("/campaign-file/read-only/folder", "folder", test_read_only);
  g_test_add_data_func ("/campaign-file/read-only/file", "folder/a.xml", test_read_only);
  g_test_add_func ("/campaign-file/no-room", test_no_room);
  g_test_add_func ("/campaign-file/would-not-open", test_would_not_open);
  g_test_add_func ("/campaign-file/too-large", test_too_large);
  g_test_add_func ("/campaign-file/backup-ages", test_backup_ages);
  g_test_add_func ("/campaign-file/play-stays-savable", test_play_stays_savable);
  g_test_add_func ("/campaign-file/newcomers-stay-hidden", test_newcomers_stay_hidden);
  g_test_add_func ("/campaign-file/empty-log-entry", test_empty_log_entry);
  g_test_add_func ("/campaign-file/newcomers-take-old-aliases", test_newcomers_take_old_aliases);
  return g_test_run ();
}
