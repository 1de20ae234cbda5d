#include "bench.h"

#include <stdlib.h>
#include <time.h>

static gboolean missed;

static int
compare_figures (const void *a, const void *b)
{
  double x = *(const double *) a;
  double y = *(const double *) b;

  return (x > y) - (x < y);
}

void
bench_sort (double *figures, guint n_figures)
{
  qsort (figures, n_figures, sizeof *figures, compare_figures);
}

double
bench_median (double *figures, guint n_figures)
{
  bench_sort (figures, n_figures);
  return (figures[(n_figures - 1) / 2] + figures[n_figures / 2]) / 2;
}

double
bench_time (BenchFunc func, gpointer data, guint runs)
{
  g_autofree double *times = g_new (double, runs);

  func (data);
  for (guint i = 0; i < runs; i++)
    {
      gint64 start = g_get_monotonic_time ();

      func (data);
      times[i] = (double) (g_get_monotonic_time () - start) / 1000;
    }
  return bench_median (times, runs);
}

static void
report (const char *name, double figure, const char *bound, double budget, const char *unit,
        gboolean met)
{
  g_print ("%-48s %12.3f %s  (%s %g)%s\n", name, figure, unit, bound, budget,
           met ? "" : "  MISSED");
  missed = missed || !met;
}

void
bench_at_most (const char *name, double figure, double budget, const char *unit)
{
  report (name, figure, "at most", budget, unit, figure <= budget);
}

void
bench_at_least (const char *name, double figure, double budget, const char *unit)
{
  report (name, figure, "at least", budget, unit, figure >= budget);
}

void
bench_run (const char *name, BenchFunc func, gpointer data, guint runs, double budget_ms)
{
  bench_at_most (name, bench_time (func, data, runs), budget_ms, "ms");
}

int
bench_finish (void)
{
  return missed ? EXIT_FAILURE : EXIT_SUCCESS;
}

double
bench_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1000 + (double) now.tv_nsec / 1e6;
}
