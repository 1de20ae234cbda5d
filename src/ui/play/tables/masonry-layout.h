/* A masonry layout sets RushCardView children out in equal columns. Each card spans the columns
 * that it needs, and takes the highest free slot. */
#pragma once

#include <gtk/gtk.h>

#define RUSH_TYPE_MASONRY_LAYOUT (rush_masonry_layout_get_type ())
G_DECLARE_FINAL_TYPE (RushMasonryLayout, rush_masonry_layout, RUSH, MASONRY_LAYOUT,
                      GtkLayoutManager)

/* No column is narrower than @column_ems of a card's text, unless there is only one. */
GtkLayoutManager *rush_masonry_layout_new (double column_ems);
