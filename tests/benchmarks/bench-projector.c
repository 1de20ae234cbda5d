/* Making the players' scene and laying it out, with no text shaped beforehand. */
#include "bench.h"
#include "commands/history.h"
#include "commands/sample.h"
#include "projector/stage.h"
#include "storage/library.h"
#include "views/players/scene.h"

#define FRAME_MS 16

static void
set_out (gpointer history)
{
  g_autoptr (RushScene) scene = rush_campaign_scene (rush_history_current (history));
  g_autoptr (RushStage) stage = rush_stage_new (&(RushScreenSetup){ 1920, 1080 });

  rush_stage_set_scene (stage, scene);
}

static double
time_after (RushHistory *history, const char *lines)
{
  g_autoptr (GError) error = NULL;

  if (!rush_history_run (history, lines, NULL, &error))
    g_error ("%s", error->message);
  return bench_time (set_out, history, 5);
}

static void
time_game (const char *game)
{
  g_autoptr (RushRulebook) book = rush_library_load (game, NULL);
  g_autoptr (RushCampaign) campaign = rush_campaign_new_sample (book, NULL, NULL);
  g_autoptr (RushHistory) history = rush_history_new (campaign, 1);
  const GPtrArray *tables = rush_rulebook_list (book, RUSH_KIND_TABLE);
  g_autofree double *times = g_new (double, tables->len);
  g_autofree char *name = NULL;
  double slowest = 0;

  RUSH_EACH (const RushEntry, table, tables)
    {
      g_autofree char *line = g_strconcat ("show table/", table->id, NULL);

      times[table_index] = time_after (history, line);
      if (times[table_index] <= slowest)
        continue;
      slowest = times[table_index];
      g_free (name);
      name = g_strdup_printf ("The slowest table of %s, %s", game, table->id);
    }
  bench_at_most (name, slowest, FRAME_MS, "ms");
  bench_at_most ("The median table", bench_median (times, tables->len), FRAME_MS, "ms");
  bench_at_most ("The party and 12 monsters",
                 time_after (history, "blank\nshow party\nshow encounter\nspawn 12 orc\n"
                                      "reveal monsters\nnext"),
                 FRAME_MS, "ms");
  bench_at_most ("The party and 200 monsters",
                 time_after (history, "spawn 188 orc\nreveal monsters"), FRAME_MS, "ms");
}

int
main (void)
{
  time_game ("white-box");
  time_game ("complete");
  return bench_finish ();
}
