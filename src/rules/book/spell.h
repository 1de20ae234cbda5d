/* This record describes a spell. docs/game-format.md explains the fields. */
#pragma once

#include "rules/book/entry.h"

typedef struct
{
  RushEntry entry;
  char *list;
  int level;
  char *range;
  char *duration;
  RushDice *lasts;
  int lasts_per_level;
} RushSpell;

RUSH_DECLARE_RECORD (RushSpell, rush_spell)
