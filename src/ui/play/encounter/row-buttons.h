/* The two buttons of a row in a fight. Each acts on the creature or group whose id it was last
 * shown with, through the actions fight.pick and fight.strike. */
#pragma once

#include <gtk/gtk.h>

#include "views/fight/fight-selection.h"

/* Makes a GtkButton pick its creature or group. Ctrl and Shift add to what is picked. */
void rush_pick_button_set_up (GtkWidget *button);
void rush_pick_button_show (GtkWidget *button, int id, const char *name, const char *tooltip);

/* It shows the chance to hit, and keeps its place while there is no attack to make. @column may
 * be NULL. */
void rush_strike_button_set_up (GtkWidget *button, GtkSizeGroup *column);
void rush_strike_button_show (GtkWidget *button, const RushFightSelection *selection, int id);
