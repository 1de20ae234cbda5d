/* Accessible rows are invisible widgets that lie over a layout's rows, so that the keyboard and
 * screen readers can reach them. Only the rows near the view have one. */
#pragma once

#include "render/layout.h"

#include <gtk/gtk.h>

typedef struct RushAccessibleRows RushAccessibleRows;

/* The widgets are made as children of @owner. */
RushAccessibleRows *rush_accessible_rows_new (GtkWidget *owner);
void rush_accessible_rows_free (RushAccessibleRows *self);

/* Places the widgets over their rows. Call this from the owner's size_allocate. */
void rush_accessible_rows_allocate (RushAccessibleRows *self, const RushLayout *layout);

/* Gives a widget to each region between @top and @bottom, and names them all anew. */
void rush_accessible_rows_cover (RushAccessibleRows *self, const RushLayout *layout,
                                 const GArray *badges, double top, double bottom);

void rush_accessible_rows_focus (RushAccessibleRows *self, const RushLayout *layout, guint region);

/* Moves the focus, as GtkWidget's focus function does. Tab passes the card in one step, Up and
 * Down go from row to row, and Left and Right choose among a row's dice and links. */
gboolean rush_accessible_rows_move (RushAccessibleRows *self, const RushLayout *layout,
                                    GtkDirectionType direction);

/* Returns the region of @layout that has the focus, or NULL. Unless @span is NULL, it and @rect
 * get the chosen dice or link. */
const RushRegion *rush_accessible_rows_get_focus (RushAccessibleRows *self,
                                                  const RushLayout *layout, const RushSpan **span,
                                                  RushRect *rect);
