/* The log pane shows the log or the referee's notes, and has the button that opens the dice
 * box. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

#define RUSH_TYPE_LOG_PANE (rush_log_pane_get_type ())
G_DECLARE_FINAL_TYPE (RushLogPane, rush_log_pane, RUSH, LOG_PANE, GtkBox)

GtkWidget *rush_log_pane_new (RushDocument *document);

/* Shows the part called @name, which is "log", "notes" or "dice", and gives it the keyboard. */
void rush_log_pane_open (RushLogPane *self, const char *name);

gboolean rush_log_pane_shows_log (RushLogPane *self);
