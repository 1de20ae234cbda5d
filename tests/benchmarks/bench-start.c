/* From starting the program to its first frame, with the sample campaign, against a bare window.
 * The arguments are those two programs. They take turns, so that both meet the same noise. */
#include <glib/gstdio.h>

#include "bench.h"
#include "storage/document.h"

#define RUNS 15
#define LONG_LOG 1000

typedef struct
{
  double ms[RUNS];
  double processor_ms[RUNS];
  double megabytes[RUNS];
} Figures;

static void
measure (const char *program, const char *campaign, Figures *figures, guint run)
{
  const char *argv[] = { program, campaign, NULL };
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  gint64 start = g_get_monotonic_time ();
  char *next;
  int status;

  if (!g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL,
                     &status, &error)
      || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", program, error->message);

  figures->ms[run] = (g_ascii_strtod (output, &next) - (double) start) / 1000;
  figures->processor_ms[run] = g_ascii_strtod (next, &next) / 1000;
  figures->megabytes[run] = g_ascii_strtod (next, NULL) / 1024;
}

static void
time_start (char **argv, int n_rolls)
{
  g_autoptr (RushDocument) document = rush_document_new ();
  const char *campaign;
  Figures bare, own;

  g_print ("The sample campaign, after %d rolls\n", n_rolls);
  g_assert_true (rush_document_create (document, NULL, NULL, NULL, TRUE, NULL));
  for (int i = 0; i < n_rolls; i++)
    g_assert_true (rush_document_run (document, "3d6", NULL, NULL));
  g_assert_true (rush_document_flush (document, NULL));
  campaign = rush_document_get_path (document);

  for (guint run = 0; run < RUNS; run++)
    {
      measure (argv[1], NULL, &bare, run);
      measure (argv[2], campaign, &own, run);
    }
  g_remove (campaign);

  g_print ("First frame: %.0f ms against %.0f\n", bench_median (own.ms, RUNS),
           bench_median (bare.ms, RUNS));
  g_print ("Processor time of all threads: %.0f ms against %.0f\n",
           bench_median (own.processor_ms, RUNS), bench_median (bare.processor_ms, RUNS));
  bench_at_most ("First frame, against the bare window",
                 bench_median (own.ms, RUNS) / bench_median (bare.ms, RUNS), 1.3, "times");
  bench_at_most ("Memory above the bare window",
                 bench_median (own.megabytes, RUNS) - bench_median (bare.megabytes, RUNS), 15,
                 "MB");
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 3);
  time_start (argv, 0);
  time_start (argv, LONG_LOG);
  return bench_finish ();
}
