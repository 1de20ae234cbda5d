/* This module works out the challenge level and experience of a user's own monster. */
#pragma once

#include "rules/book/rules.h"

typedef struct
{
  int level; /* 0 or less for the levels below 1, which have names such as "B" */
  int xp;
} RushChallenge;

/* Returns the table of abilities that add levels, whose rows have ids, or NULL if there is none. */
const RushTable *rush_challenge_modifiers (const RushRules *rules);
int rush_challenge_modifier_levels (const RushRules *rules, const RushRow *modifier);

/* Returns the challenge for hit dice @hd, plus @added levels for abilities. */
RushChallenge rush_challenge_work_out (const RushRules *rules, RushHitDice hd, int added);

/* Returns the level as a stat block gives it, such as "4" or "B". */
char *rush_challenge_to_string (const RushRules *rules, RushChallenge self);
