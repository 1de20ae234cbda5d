/* The ways in which someone can attack, as the referee chooses among them. */
#pragma once

#include "campaign/campaign.h"

typedef enum
{
  RUSH_WAY_ONE, /* One attack */
  RUSH_WAY_ALL, /* All that are left this round */
  RUSH_WAY_BACKSTAB,
} RushWayKind;

typedef struct
{
  RushWayKind kind;
  char *label;
  gconstpointer with; /* As in RushSwing */
  int number;         /* What the option "with" calls that; 0 for none */
} RushWay;

/* RushWay, the usual one first. They point into @being. */
GPtrArray *rush_being_list_ways (const RushRules *rules, const RushBeing *being);
