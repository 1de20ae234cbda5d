/* A fighter row shows one creature in a fight, as a button that picks it and one that attacks
 * it. */
#pragma once

#include <gtk/gtk.h>

#include "views/fight/fight-selection.h"

#define RUSH_TYPE_FIGHTER_ROW (rush_fighter_row_get_type ())
G_DECLARE_FINAL_TYPE (RushFighterRow, rush_fighter_row, RUSH, FIGHTER_ROW, GtkWidget)

/* Returns a row whose attack button joins @strike_column. If that is NULL the row is a tile,
 * which has only a mark and a name, so that three fit on a line. */
GtkWidget *rush_fighter_row_new (GtkSizeGroup *strike_column);
void rush_fighter_row_show (RushFighterRow *self, const RushFightSelection *selection,
                            const RushCreature *creature);
