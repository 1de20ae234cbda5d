/* A monster's stat block. docs/game-format.md describes the fields. */
#pragma once

#include "base/dice/hit-dice.h"
#include "rules/book/entry.h"

typedef struct
{
  RushRecord record;
  char *title;
  RushDice *damage;
  int count; /* 1 if left out */
  gboolean instead;
  gboolean missile;
  GPtrArray *traits;
} RushAttack;

/* Numbers that are left out are RUSH_UNSET, here and in a monster. */
typedef struct
{
  RushRecord record;
  RushHitDice hd;
  char *challenge;
  int xp;
  int save;
  RushDice *damage;
} RushVariant;

typedef struct
{
  RushEntry entry;
  int ac;
  RushHitDice hd;
  int move;
  char *move_note;
  int save;
  int xp;
  char *challenge;
  GStrv kinds;
  GPtrArray *attacks;
  GPtrArray *variants;
} RushMonster;

RUSH_DECLARE_RECORD (RushAttack, rush_attack)
RUSH_DECLARE_RECORD (RushVariant, rush_variant)
RUSH_DECLARE_RECORD (RushMonster, rush_monster)
