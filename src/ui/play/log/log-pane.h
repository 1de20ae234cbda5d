/* The log or the referee's notes, over a row of dice. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

#define RUSH_TYPE_LOG_PANE (rush_log_pane_get_type ())
G_DECLARE_FINAL_TYPE (RushLogPane, rush_log_pane, RUSH, LOG_PANE, GtkBox)

GtkWidget *rush_log_pane_new (RushDocument *document);

/* @name is "log", "notes" or "dice". Gives that part the keyboard. */
void rush_log_pane_open (RushLogPane *self, const char *name);

gboolean rush_log_pane_shows_log (RushLogPane *self);
