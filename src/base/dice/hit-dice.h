/* Hit dice as stat blocks give them. */
#pragma once

#include "base/dice/roller.h"

/* All zero when left out. */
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

/* Its key in a table by hit dice: the whole dice, and 0 for anything under 1, such as "1-1". */
int rush_hit_dice_level (RushHitDice self);

/* What to throw for hit points, with hit dice of that many @sides. Half a die has half as many. */
RushThrow rush_hit_dice_throw (RushHitDice self, int sides);
