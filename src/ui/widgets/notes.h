/* The referee's notes, which are saved as they are typed. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"

#define RUSH_TYPE_NOTES (rush_notes_get_type ())
G_DECLARE_FINAL_TYPE (RushNotes, rush_notes, RUSH, NOTES, AdwBin)

/* The notes on the creature with that id, or with 0 the campaign's. */
GtkWidget *rush_notes_new (RushDocument *document, int creature_id);
