#pragma once

#include "rules/fight/fight.h"

/* How many of the two occasions for a check a group has met: its first death, and half strength. */
static inline int
rush_morale_occasions (int size, int dead, int standing)
{
  if (standing * 2 <= size)
    return 2;
  return dead > 0 ? 1 : 0;
}

/* The undead, the mindless, the fearless and the enraged never do. */
gboolean rush_morale_applies (const RushCombatant *subject);

/* The condition that a row of a morale table gives to those who check; NULL if they stay. */
const char *rush_morale_outcome (const RushRow *row);

/* Sends @subject from the fight with that outcome, if morale applies to it. */
void rush_morale_break (const RushFight *fight, RushCombatant *subject, const char *outcome);
