/* The invisible widgets that lie over a layout's rows, so that the keyboard and screen readers can
 * reach them. Only the rows near the view have one. */
#pragma once

#include "render/layout.h"

#include <gtk/gtk.h>

typedef struct RushAccessibleRows RushAccessibleRows;

/* The spots are children of @owner. */
RushAccessibleRows *rush_accessible_rows_new (GtkWidget *owner);
void rush_accessible_rows_free (RushAccessibleRows *self);

/* Call it from the owner's size_allocate. */
void rush_accessible_rows_allocate (RushAccessibleRows *self, const RushLayout *layout);

/* Gives a spot to each region between @top and @bottom, and names them all anew. */
void rush_accessible_rows_cover (RushAccessibleRows *self, const RushLayout *layout,
                                 const GArray *badges, double top, double bottom);

void rush_accessible_rows_focus (RushAccessibleRows *self, const RushLayout *layout, guint region);

/* As GtkWidget's focus function. Tab passes the card in one step, Up and Down go from row to row,
 * and Left and Right choose among a row's dice and links. */
gboolean rush_accessible_rows_move (RushAccessibleRows *self, const RushLayout *layout,
                                    GtkDirectionType direction);

/* The region that has the focus, or NULL. @span and @rect get its chosen dice or link, if any. */
const RushRegion *rush_accessible_rows_get_focus (RushAccessibleRows *self,
                                                  const RushLayout *layout, const RushSpan **span,
                                                  RushRect *rect);
