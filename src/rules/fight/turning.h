/* This module turns undead, by the book's rule or the limited house rule. */
#pragma once

#include "rules/fight/fight.h"

typedef enum
{
  RUSH_TURN_NEVER,
  RUSH_TURN_BY_ROLL,
  RUSH_TURN_ALWAYS,
  RUSH_TURN_DESTROYS,
} RushTurnChance;

/* This is one creature's attempt on one type of undead, looked up beforehand. */
typedef struct
{
  RushTurnChance chance;
  int needed;
  int level;
  gboolean limited;
  gboolean commands;
  const RushDice *dice;
  const RushDice *count; /* How many are affected; NULL for all */
  const RushDice *damage;
  const RushDice *rounds;
  const RushRow *row;
  int column;
} RushTurning;

/* Returns the level at which the creature turns undead, or 0 if it cannot. */
int rush_turning_level (const RushRules *rules, const RushCreature *creature);

/* Returns whether the creature's alignment lets it turn only if the referee allows it. */
gboolean rush_turning_needs_permission (const RushRules *rules, const RushCreature *creature);

/* Returns a sentence if its class turns undead but its alignment rules that out, or else NULL. */
char *rush_turning_describe_misalignment (const RushRules *rules, const RushCreature *creature);

/* Returns the key in the turning table (lower is weaker), or RUSH_UNSET if it cannot be turned. */
int rush_turning_rank (const RushRules *rules, const RushCreature *undead);

void rush_turning_init (RushTurning *self, const RushRules *rules, const RushCreature *creature,
                        int rank);

/* Returns whether the attempt itself succeeded, whatever the undead then saved. */
gboolean rush_turning_attempt (const RushTurning *self, const RushFight *fight,
                               RushCombatant **undead, int n_undead);
