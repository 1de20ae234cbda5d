/* The score row takes a new character's six attributes: typed in, rolled in order, or placed a roll
 * at a time. It emits "changed", and "rolled" when the last roll is in its place. */
#pragma once

#include <gtk/gtk.h>

#include "rules/creature/creature.h"

#define RUSH_TYPE_SCORE_ROW (rush_score_row_get_type ())
G_DECLARE_FINAL_TYPE (RushScoreRow, rush_score_row, RUSH, SCORE_ROW, GtkBox)

/* Rolls all six; with @one_by_one, each waits for the referee to place it. */
void rush_score_row_roll (RushScoreRow *self, const RushDice *dice, gboolean one_by_one);

/* Returns the score as it was typed, or "". The row owns the text. */
const char *rush_score_row_get (RushScoreRow *self, RushAttribute attribute);
