/* One row of the suggestion panel. */
#pragma once

#include <gtk/gtk.h>

#include "ui/window/box/suggestions.h"

#define RUSH_TYPE_SUGGESTION_ROW (rush_suggestion_row_get_type ())
G_DECLARE_FINAL_TYPE (RushSuggestionRow, rush_suggestion_row, RUSH, SUGGESTION_ROW, GtkListBoxRow)

void rush_suggestion_row_show (RushSuggestionRow *self, const RushSuggestion *item);
