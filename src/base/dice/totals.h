/* The totals that dice can give, ascending: every number of a throw, but 11-16, 21-26… of a d66. */
#pragma once

#include "base/dice/odds.h"

typedef struct
{
  RushOdds *odds; /* NULL if none is skipped */
  int least;
  gint64 count;
} RushTotals;

RushTotals rush_totals_of (const RushDice *dice);
void rush_totals_clear (RushTotals *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RushTotals, rush_totals_clear)

int rush_totals_at (const RushTotals *self, gint64 index);

/* The index of the first total above @high, from @index on. */
gint64 rush_totals_skip (const RushTotals *self, gint64 index, int high);
