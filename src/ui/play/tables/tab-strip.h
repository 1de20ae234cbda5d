/* A tab strip is a row of tabs, each of which activates an action with its id. Tabs that do not fit
 * go into a menu at its end, but the current one is always in view. */
#pragma once

#include <gtk/gtk.h>

#define RUSH_TYPE_TAB_STRIP (rush_tab_strip_get_type ())
G_DECLARE_FINAL_TYPE (RushTabStrip, rush_tab_strip, RUSH, TAB_STRIP, GtkWidget)

/* Shows a tab for each RushOffer in @list, whose line is the tab's id, and keeps the tabs that have
 * not changed. With fewer than two, the strip hides itself. */
void rush_tab_strip_set (RushTabStrip *self, const char *action, const GPtrArray *list,
                         const char *current);

/* Returns the id of the tab at @index, which the strip owns, or NULL past the last tab. */
const char *rush_tab_strip_get_id (RushTabStrip *self, guint index);
