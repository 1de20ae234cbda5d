/* This module gives the order in which a round is fought. Whoever has the lowest rank acts first,
 * and those of one rank act at once. */
#pragma once

#include "rules/fight/combatant.h"

typedef enum
{
  RUSH_BY_SIDES,
  RUSH_BY_DEXTERITY,
  RUSH_BY_SEGMENT,
} RushOrdering;

enum
{
  RUSH_RANK_FIRST_SIDE = 1,
  RUSH_RANK_SECOND_SIDE,
  RUSH_RANK_HEAVY_DELAY = RUSH_RANK_SECOND_SIDE,
};

/* Returns the table of the sequence in force, or NULL. */
const RushTable *rush_sequence_table (const RushRules *rules);
RushOrdering rush_sequence_ordering (const RushRules *rules);

/* Returns the row of the phase with that index, or NULL. */
const RushRow *rush_sequence_phase (const RushRules *rules, int phase);

/* Returns the index of the phase for "spells", "missiles", "melee" or "turning", or else 0. */
int rush_sequence_phase_for (const RushRules *rules, const char *action);

/* Heavy weapons lose the initiative, except for a polearm readied for the first round. */
static inline gboolean
rush_sequence_swings_last (const RushCombatStats *stats, int round)
{
  guint sorts = stats->strikes[0].sorts;

  return (sorts & RUSH_STRIKE_HEAVY) != 0 && !((sorts & RUSH_STRIKE_REACH) != 0 && round == 1);
}

static inline int
rush_sequence_side_rank (int initiative, int other_initiative, gboolean swings_last)
{
  return (initiative >= other_initiative ? RUSH_RANK_FIRST_SIDE : RUSH_RANK_SECOND_SIDE)
         + (swings_last ? RUSH_RANK_HEAVY_DELAY : 0);
}

static inline int
rush_sequence_dexterity_rank (int dexterity, gboolean swings_last)
{
  return RUSH_MAX_SCORE * (swings_last ? 2 : 1) + 1 - dexterity;
}
