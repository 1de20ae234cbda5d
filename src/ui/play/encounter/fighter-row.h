/* One creature in a fight: a button that picks it, and a button that attacks it. */
#pragma once

#include <gtk/gtk.h>

#include "views/fight/fight-selection.h"

#define RUSH_TYPE_FIGHTER_ROW (rush_fighter_row_get_type ())
G_DECLARE_FINAL_TYPE (RushFighterRow, rush_fighter_row, RUSH, FIGHTER_ROW, GtkWidget)

/* @strikes is the column of its attack button. With none it is a tile, which has only its mark and
 * name, so that three fit on a line. */
GtkWidget *rush_fighter_row_new (GtkSizeGroup *strikes);
void rush_fighter_row_show (RushFighterRow *self, const RushFightSelection *selection,
                            const RushCreature *creature);
