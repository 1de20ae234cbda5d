/* This module decides who checks morale, and applies the outcome. */
#pragma once

#include "rules/fight/fight.h"

/* Returns how many of the two causes for a check a group has met: a death, and half strength. */
static inline int
rush_morale_occasions (int size, int dead, int standing)
{
  if (standing * 2 <= size)
    return 2;
  return dead > 0 ? 1 : 0;
}

/* Returns FALSE for those who are down, undead, mindless, fearless, enraged or a structure. */
gboolean rush_morale_applies (const RushCombatant *subject);

/* Returns the condition that a row of a morale table gives, or NULL if the creatures stay. */
const char *rush_morale_outcome (const RushRow *row);

/* Sends @subject from the fight with that outcome, if morale applies to it. */
void rush_morale_break (const RushFight *fight, RushCombatant *subject, const char *outcome);
