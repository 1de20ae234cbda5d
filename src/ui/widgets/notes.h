/* This widget edits the referee's notes, which are saved as they are typed. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"

#define RUSH_TYPE_NOTES (rush_notes_get_type ())
G_DECLARE_FINAL_TYPE (RushNotes, rush_notes, RUSH, NOTES, AdwBin)

/* Returns an editor for the notes on the creature with that id, or for 0 the campaign's notes. */
GtkWidget *rush_notes_new (RushDocument *document, int creature_id);
