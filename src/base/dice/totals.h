/* This module lists the totals that dice can give, in order: 11-16, 21-26 and so on for a d66. */
#pragma once

#include "base/dice/odds.h"

typedef struct
{
  RushOdds *odds; /* NULL if the totals are consecutive */
  int least;
  gint64 count;
} RushTotals;

RushTotals rush_totals_of (const RushDice *dice);
void rush_totals_clear (RushTotals *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RushTotals, rush_totals_clear)

int rush_totals_at (const RushTotals *self, gint64 index);

/* Returns the index of the first total above @high, searching from @index. */
gint64 rush_totals_skip (const RushTotals *self, gint64 index, int high);
