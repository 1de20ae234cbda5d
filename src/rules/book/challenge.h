/* What a monster of one's own is worth. */
#pragma once

#include "rules/book/rules.h"

typedef struct
{
  int level; /* 0 or less for those under 1, which the table has names for */
  int xp;
} RushChallenge;

/* The abilities that add levels, as a table whose rows have ids; NULL if the game has none. */
const RushTable *rush_challenge_modifiers (const RushRules *rules);
int rush_challenge_modifier_levels (const RushRules *rules, const RushRow *modifier);

/* For those hit dice, with @added levels for its abilities. */
RushChallenge rush_challenge_work_out (const RushRules *rules, RushHitDice hd, int added);

/* As a stat block gives it, such as "4" or "B". */
char *rush_challenge_to_string (const RushRules *rules, RushChallenge self);
