/* Times an action in the real window, from the input to the last frame of its result. */
#pragma once

#include "harness.h"

#define ACTION_BUDGET_MS 16
#define OPENING_BUDGET_MS 50 /* For the first opening of a view */

/* The budgets apply to the time on the clock. The main thread's processor time leaves out every
 * wait, so it tells more on a busy machine. */
typedef struct
{
  double clock_ms;
  double processor_ms;
} Timing;

/* Waits until the window is at rest, and starts the timing. */
void frames_start (Screen *screen);

/* Waits until the window asks for no more frames, and returns the time up to the end of the last
 * one that it painted. */
Timing frames_stop (Screen *screen);

/* Prints the timing that @share of the @count timings stay within, such as 0.5 for the median, and
 * checks it against the budget. */
void frames_report (const char *name, const Timing *timings, guint count, double share,
                    double budget_ms);
