/* The window keeps the keyboard's focus on something that shows. */
#pragma once

#include <gtk/gtk.h>

/* When the widget with the focus goes, its nearest ancestor that accepts the focus takes over, or
 * else @home. Call this before any viewport is put in @window. */
void rush_focus_keep_in_sight (GtkWindow *window, GtkWidget *home);
