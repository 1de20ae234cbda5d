/* This module computes the exact odds of a dice expression. It never samples. */
#pragma once

#include "base/dice/dice.h"

typedef struct
{
  int total;
  double chance;
} RushOutcome;

typedef struct
{
  RushOutcome *outcomes; /* Every possible total, ascending */
  guint n_outcomes;
  double mean;
} RushOdds;

/* Fails quickly, with RUSH_ERROR_LIMIT, on an expression too large to work out. */
RushOdds *rush_odds_new (const RushDice *dice, GError **error);
void rush_odds_free (RushOdds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushOdds, rush_odds_free)

double rush_odds_exactly (const RushOdds *self, int total);
double rush_odds_at_least (const RushOdds *self, int total);
