/* Dice expressions as referees write them. One parse serves rolling and odds. */
#pragma once

#include "base/dice/roller.h"

/* Immutable, reference-counted and safe to share between threads. */
typedef struct RushDice RushDice;

/* A plain number is an expression too. A chance such as "2-in-6" or "60%" is 1 when it comes up,
 * else 0. Every total fits an int. */
RushDice *rush_dice_parse (const char *text, GError **error);

/* Each number from @least to @most is as likely. NULL if no die has so many sides. */
RushDice *rush_dice_new_flat (int least, int most);

RushDice *rush_dice_ref (RushDice *self);
void rush_dice_unref (RushDice *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushDice, rush_dice_unref)

/* The one ASCII spelling, which parses back to the same: "1d6-1", "1d100", "d66", "2-in-6". */
const char *rush_dice_to_string (const RushDice *self);

int rush_dice_min (const RushDice *self);
int rush_dice_max (const RushDice *self);
gboolean rush_dice_is_constant (const RushDice *self);
gboolean rush_dice_is_chance (const RushDice *self);

/* Whether it is one throw and a bonus, or a number alone (a throw of no dice). */
gboolean rush_dice_as_throw (const RushDice *self, RushThrow *throw);

/* The whole expression is one roll for typed dice. If @breakdown is not NULL, how the dice fell is
 * appended to it, in the style of rush_fall_to_string(). */
int rush_dice_roll (const RushDice *self, RushRoller *roller, GString *breakdown);

/* Finds the first expression with a die or an "in" chance inside prose, as in "2d6 silver".
 * @start and @end are byte offsets. Returns NULL if there is none. */
RushDice *rush_dice_find (const char *text, gsize *start, gsize *end);
