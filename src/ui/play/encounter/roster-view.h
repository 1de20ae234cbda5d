/* The groups and their monsters, for a scrolled window. Only the rows in view have widgets, so a
 * horde costs no more to draw than a patrol. */
#pragma once

#include <gtk/gtk.h>

#include "views/fight/fight-selection.h"

#define RUSH_TYPE_ROSTER_VIEW (rush_roster_view_get_type ())
G_DECLARE_FINAL_TYPE (RushRosterView, rush_roster_view, RUSH, ROSTER_VIEW, GtkWidget)

/* @selection must outlive its use. */
void rush_roster_view_set_selection (RushRosterView *self, const RushFightSelection *selection);

/* Call it whenever the aim has changed. It scrolls to the creature whose id is @sought, if any. */
void rush_roster_view_update (RushRosterView *self, int sought);
