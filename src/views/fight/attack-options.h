/* Attack options are the weapons and attacks among which the referee chooses for a creature. */
#pragma once

#include "campaign/campaign.h"

typedef enum
{
  RUSH_ATTACK_OPTION_ONE, /* One attack */
  RUSH_ATTACK_OPTION_ALL, /* All that are left this round */
  RUSH_ATTACK_OPTION_BACKSTAB,
} RushAttackOptionKind;

typedef struct
{
  RushAttackOptionKind kind;
  char *label;
  gconstpointer with; /* As in RushAttackRequest */
  int number;         /* What the option "with" calls that; 0 for none */
} RushAttackOption;

/* Returns a new array of RushAttackOption, the usual one first. They point into @creature. */
GPtrArray *rush_creature_list_attack_options (const RushRules *rules, const RushCreature *creature);
