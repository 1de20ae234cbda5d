/* What drops down from the command box. It lies over the window and is no popover, so it opens
 * within a frame and never takes the keyboard. A click on an item emits "picked" with its index. */
#pragma once

#include <adwaita.h>

#include "ui/window/box/suggestions.h"

#define RUSH_TYPE_SUGGESTION_PANEL (rush_suggestion_panel_get_type ())
G_DECLARE_FINAL_TYPE (RushSuggestionPanel, rush_suggestion_panel, RUSH, SUGGESTION_PANEL, AdwBin)

/* Each of these replaces what the panel held. */
void rush_suggestion_panel_show (RushSuggestionPanel *self, const RushSuggestions *suggestions);
void rush_suggestion_panel_show_tips (RushSuggestionPanel *self);
void rush_suggestion_panel_show_reply (RushSuggestionPanel *self, const char *reply);

/* Puts @message above the items. */
void rush_suggestion_panel_show_failure (RushSuggestionPanel *self, const char *message);

/* Returns the item's row, or NULL for -1. */
GtkWidget *rush_suggestion_panel_select (RushSuggestionPanel *self, int index);

void rush_suggestion_panel_scroll (RushSuggestionPanel *self, int pages);
