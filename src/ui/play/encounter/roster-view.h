/* The roster view lists the groups and their monsters inside a scrolled window. Only the rows in
 * view have widgets. A GtkListView would keep 200 rows, which is too slow for a large fight. */
#pragma once

#include <gtk/gtk.h>

#include "views/fight/fight-selection.h"

#define RUSH_TYPE_ROSTER_VIEW (rush_roster_view_get_type ())
G_DECLARE_FINAL_TYPE (RushRosterView, rush_roster_view, RUSH, ROSTER_VIEW, GtkWidget)

/* The view borrows @selection, which must outlive it. */
void rush_roster_view_set_selection (RushRosterView *self, const RushFightSelection *selection);

/* Shows the selection and its campaign again, after either has changed. The view scrolls to the
 * creature whose id is @scroll_to_id, unless that is 0. */
void rush_roster_view_update (RushRosterView *self, int scroll_to_id);
