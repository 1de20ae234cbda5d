/* What every benchmark shares: timing, and a line for each figure beside its budget. */
#pragma once

#include <glib.h>

typedef void (*BenchFunc) (gpointer data);

void bench_sort (double *figures, guint n_figures);

/* Sorts @figures, and returns their median. */
double bench_median (double *figures, guint n_figures);

/* The calling thread's processor time so far. */
double bench_thread_ms (void);

/* The median time of @runs calls in milliseconds, after one call to warm up. */
double bench_time (BenchFunc func, gpointer data, guint runs);

/* Prints the figure, and remembers if it is on the wrong side of its budget. */
void bench_at_most (const char *name, double figure, double budget, const char *unit);
void bench_at_least (const char *name, double figure, double budget, const char *unit);

/* bench_time() and bench_at_most() together. */
void bench_run (const char *name, BenchFunc func, gpointer data, guint runs, double budget_ms);

/* The exit status: failure if any budget was missed. */
int bench_finish (void);
