/* This module reads and writes hit dice as stat blocks give them. */
#pragma once

#include "base/dice/roller.h"

/* Every field is zero if the hit dice were left out. */
typedef struct
{
  int count;        /* Whole dice: 0 for "1/2" and "1d4 hp" */
  int bonus;        /* "4+1", "1-1" */
  int divisor;      /* 2 for "1/2", else 0 */
  RushThrow points; /* Stated hit points, as in "1d4 hp" and "30 (125 hp)" */
} RushHitDice;

gboolean rush_hit_dice_parse (const char *text, RushHitDice *hit_dice, GError **error);
char *rush_hit_dice_to_string (RushHitDice self);
gboolean rush_hit_dice_is_set (RushHitDice self);

/* Returns the key for a table by hit dice: the whole dice, or 0 for under 1, such as "1-1". */
int rush_hit_dice_level (RushHitDice self);

/* Returns the throw for hit points, given a hit die's @sides. Half a die has half the sides. */
RushThrow rush_hit_dice_throw (RushHitDice self, int sides);
