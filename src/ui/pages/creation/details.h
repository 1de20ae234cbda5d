/* The details of a new character are a labelled entry or list for each option of "add". */
#pragma once

#include <gtk/gtk.h>

#include "campaign/campaign.h"

/* Fills @grid with the fields of @mode, "roll", "copy" or "hire". @changed is called, swapped, with
 * @data. */
void rush_details_build (GtkGrid *grid, const RushCampaign *campaign, const char *mode,
                         GCallback changed, gpointer data);

/* Appends " key=value" to @line for each field of @grid that is filled in. */
void rush_details_append (GtkGrid *grid, GString *line);

/* Appends " key=value" to @line, unless @value is NULL or empty. */
void rush_line_append_option (GString *line, const char *key, const char *value);
