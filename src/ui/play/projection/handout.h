/* Pictures for the players. @widget is any widget that lasts as long as the referee's window. */
#pragma once

#include <gtk/gtk.h>

/* Keeps a copy in the data folder and shows that, or says why not. */
void rush_handout_show (GtkWidget *widget, const char *path);

/* The same for a file that the referee chooses. */
void rush_handout_choose (GtkWidget *widget);
