/* In a rolled entry the referee types what real dice showed, for the next line to use. */
#pragma once

#include <gtk/gtk.h>

/* Runs a line with the real dice of the entry that serves the widget. The window has this action
 * too, so where no entry serves, it is the same as win.run. */
#define RUSH_ROLLED_ACTION "rolled.run"

#define RUSH_TYPE_ROLLED_ENTRY (rush_rolled_entry_get_type ())
G_DECLARE_FINAL_TYPE (RushRolledEntry, rush_rolled_entry, RUSH, ROLLED_ENTRY, GtkEntry)

/* Gives @scope and everything in it, offers included, RUSH_ROLLED_ACTION with these dice. */
void rush_rolled_entry_serve (RushRolledEntry *self, GtkWidget *scope);

/* Runs @line, with "rolled …" if anything was typed, and empties the entry. */
void rush_rolled_entry_run (RushRolledEntry *self, const char *line);
