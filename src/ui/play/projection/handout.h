/* A handout is a picture for the players. @widget must last as long as the referee's window. */
#pragma once

#include <gtk/gtk.h>

/* Copies the picture to the data folder and shows the copy, or says in a toast why it cannot. */
void rush_handout_show (GtkWidget *widget, const char *path);

/* Asks the referee for a picture, and shows it in the same way. */
void rush_handout_choose (GtkWidget *widget);
