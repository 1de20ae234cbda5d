/* Actions through the real window, each with the frame that shows it. A figure is the main thread's
 * processor time, which leaves out the wait for the frame clock but not the painting. */
#include <time.h>

#include "bench.h"
#include "harness.h"

#define RUNS 21
#define BUDGET_MS 16
#define LONG_LOG 50000
#define LINES_AT_ONCE 500

/* A step is "win.ACTION" as screen_activate() takes it, or else lines as screen_run() does. */
typedef struct
{
  const char *name;
  const char *before; /* Not timed; or NULL */
  const char *timed;
  const char *after; /* Puts things back; or NULL */
} Action;

static const Action actions[] = {
  { "A keystroke in a search", "win.ask::mora", "win.ask::moral", "win.ask('')" },
  { "A keystroke in a command", "win.ask::hurt B", "win.ask::hurt Bo", "win.ask('')" },
  { "A tab switch", "win.go::table/morale", "win.go::table/insanity", NULL },
  { "A roll", NULL, "2d6+1", NULL },
  { "A command", NULL, "hurt Borg 1", "undo" },
  { "An undo", "hurt Borg 1", "undo", NULL },
};

static void
take_step (Screen *screen, const char *step)
{
  if (step == NULL)
    return;
  if (g_str_has_prefix (step, "win."))
    screen_activate (screen, step);
  else
    screen_run (screen, step);
}

static double
thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1000 + (double) now.tv_nsec / 1e6;
}

static void
time_action (Screen *screen, const Action *action, const char *circumstance)
{
  g_autofree char *name = g_strconcat (action->name, circumstance, NULL);
  double times[RUNS];

  for (guint i = 0; i < RUNS; i++)
    {
      double start;

      take_step (screen, action->before);
      start = thread_ms ();
      take_step (screen, action->timed);
      times[i] = thread_ms () - start;
      take_step (screen, action->after);
    }
  bench_at_most (name, bench_median (times, RUNS), BUDGET_MS, "ms");
}

static void
lengthen_log (Screen *screen)
{
  g_autoptr (GString) lines = g_string_new ("3d6");

  for (int i = 1; i < LINES_AT_ONCE; i++)
    g_string_append (lines, "\n3d6");
  while (rush_log_length (screen_campaign (screen)->log) < LONG_LOG)
    g_assert_true (rush_document_run (screen->document, lines->str, NULL, NULL));
  screen_settle (screen);
}

static void
time_actions (gconstpointer with_long_log)
{
  g_autoptr (Screen) screen = screen_new_sample ();

  if (with_long_log != NULL)
    lengthen_log (screen);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    time_action (screen, &actions[i], with_long_log != NULL ? with_long_log : "");
}

int
main (int argc, char **argv)
{
  screen_test_init (&argc, &argv);
  g_test_add_data_func ("/window/usual", NULL, time_actions);
  g_test_add_data_func ("/window/long-log", ", 50,000 log entries", time_actions);
  return g_test_run () || bench_finish ();
}
