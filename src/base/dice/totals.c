#include "base/dice/totals.h"

RushTotals
rush_totals_of (const RushDice *dice)
{
  RushTotals totals = { .least = rush_dice_min (dice) };
  RushThrow throw;

  if (!rush_dice_as_throw (dice, &throw))
    totals.odds = rush_odds_new (dice, NULL);
  totals.count = totals.odds != NULL ? totals.odds->n_outcomes
                                     : (gint64) rush_dice_max (dice) - totals.least + 1;
  return totals;
}

void
rush_totals_clear (RushTotals *self)
{
  g_clear_pointer (&self->odds, rush_odds_free);
}

int
rush_totals_at (const RushTotals *self, gint64 index)
{
  return self->odds != NULL ? self->odds->outcomes[index].total : (int) (self->least + index);
}

gint64
rush_totals_skip (const RushTotals *self, gint64 index, int high)
{
  if (self->odds == NULL)
    return MAX (index, (gint64) high - self->least + 1);
  while (index < self->count && rush_totals_at (self, index) <= high)
    index++;
  return index;
}
