/* The rest of a new character's form: a labelled entry or list for each key of "add". */
#pragma once

#include <gtk/gtk.h>

#include "campaign/campaign.h"

/* Fills @grid with the fields of @mode, "roll", "copy" or "hire". @changed is called, swapped, with
 * @data. */
void rush_details_build (GtkGrid *grid, const RushCampaign *campaign, const char *mode,
                         GCallback changed, gpointer data);

/* Appends " key=value" for each that is filled in. */
void rush_details_append (GtkGrid *grid, GString *line);

/* The same for one value, unless that is NULL or empty. */
void rush_line_append_option (GString *line, const char *key, const char *value);
