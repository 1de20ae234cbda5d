/* Loading the rulebook, and opening and saving a campaign as its log grows. */
#include <glib/gstdio.h>

#include "bench.h"
#include "commands/history.h"
#include "commands/sample.h"
#include "storage/campaign-xml.h"
#include "storage/files.h"
#include "storage/library.h"

#define RUNS 9

typedef struct
{
  RushHistory *history;
  RushCampaignWriter *writer;
  char *path;
} Saved;

static void
load_rulebook (gpointer game_id)
{
  rush_rulebook_unref (rush_library_load (game_id, NULL));
}

static void
load_table (gpointer bytes)
{
  g_autoptr (RushBookFile) file = rush_book_file_parse (bytes, "long.xml", FALSE);
  g_autoptr (RushRulebook) book = rush_rulebook_new (NULL);

  rush_book_file_add_to (file, book);
  rush_rulebook_seal (book);
  g_assert_cmpuint (rush_rulebook_faults (book)->len, ==, 0);
}

static void
bench_table (int n_rows, double budget)
{
  g_autofree char *name = g_strdup_printf ("Load a table of %d rows", n_rows);
  GString *xml = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  g_string_printf (xml, "<rulebook><table id='long' die='1d%d'>\n", n_rows);
  for (int i = 1; i <= n_rows; i++)
    g_string_append_printf (xml, "<row on='%d'>A stranger with %d coins</row>\n", i, i);
  bytes = g_string_free_to_bytes (g_string_append (xml, "</table></rulebook>"));
  bench_run (name, load_table, bytes, RUNS, budget);
}

static void
roll_and_save (gpointer data)
{
  Saved *self = data;
  g_autoptr (GBytes) bytes = NULL;

  g_assert_true (rush_history_run (self->history, "2d6+1", NULL, NULL));
  bytes = rush_campaign_writer_write (self->writer, rush_history_current (self->history), NULL);
  g_assert_true (rush_file_write (self->path, bytes, NULL));
}

static void
open_campaign (gpointer data)
{
  Saved *self = data;
  RushRulebook *book = rush_history_current (self->history)->rules.book;
  g_autoptr (GBytes) bytes = rush_file_read (self->path, RUSH_MAX_CAMPAIGN_SIZE, NULL);
  g_autoptr (RushCampaign) campaign = rush_campaign_from_xml (bytes, self->path, book, NULL);

  g_assert_nonnull (campaign);
}

static void
bench_campaign (int n_entries, double open_budget, double save_budget)
{
  g_autoptr (RushRulebook) book = rush_library_load (NULL, NULL);
  g_autoptr (RushCampaign) campaign = rush_campaign_new_sample (book, NULL, NULL);
  g_autofree char *save = g_strdup_printf ("Save with %d log entries", n_entries);
  g_autofree char *open = g_strdup_printf ("Open with %d log entries", n_entries);
  Saved saved = { .writer = rush_campaign_writer_new () };

  for (int i = 0; i < n_entries; i++)
    {
      RushLogEntry *entry = rush_record_new (&rush_log_entry_type);

      entry->time = i;
      entry->kind = RUSH_LOG_ROLL;
      entry->text = g_strdup_printf ("Borg hits Orf %d for 3 damage", i);
      entry->breakdown = g_strdup ("1d20+1: 14 + 1 = 15 against 13; 1d6: 3");
      rush_log_append (&campaign->log, entry);
    }

  saved.history = rush_history_new (campaign, 1);
  g_close (g_file_open_tmp (NULL, &saved.path, NULL), NULL);
  bench_run (save, roll_and_save, &saved, RUNS, save_budget);
  bench_run (open, open_campaign, &saved, RUNS, open_budget);

  g_unlink (saved.path);
  g_free (saved.path);
  rush_campaign_writer_free (saved.writer);
  rush_history_free (saved.history);
}

int
main (void)
{
  bench_run ("Load the rulebook of White Box", load_rulebook, (gpointer) "white-box", RUNS, 15);
  bench_run ("Load the rulebook of Complete", load_rulebook, (gpointer) "complete", RUNS, 25);
  bench_table (1000, 5);
  bench_table (10000, 50);

  /* A save has what is left of a second after its delay, on a thread of its own. */
  bench_campaign (5000, 16, 250);
  bench_campaign (50000, 160, 250);
  return bench_finish ();
}
