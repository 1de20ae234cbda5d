/* Packs cards into equal columns. Each spans what it needs, and takes the highest free slot. */
#pragma once

#include "render/layout.h"

typedef struct
{
  guint n_columns;
  double column_width;
  double gap;
} RushLanes;

/* As many columns as fit in @width, each @least wide or more. */
RushLanes rush_lanes_for (double width, double least, double gap);
double rush_lanes_span_width (const RushLanes *self, guint span);

/* The fewest columns in which a card reads well, when its border takes @inset of their width. */
guint rush_lanes_span_for (const RushLanes *self, RushWidths widths, double inset);

typedef struct RushPacker RushPacker;

/* A @height of 0 has no end. */
RushPacker *rush_packer_new (const RushLanes *lanes, double height);
void rush_packer_free (RushPacker *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushPacker, rush_packer_free)

/* Takes the highest free slot of that size, the leftmost of equals. FALSE if there is none. */
gboolean rush_packer_place (RushPacker *self, guint span, double height, RushRect *slot);

/* Where such a slot would start. */
double rush_packer_peek (const RushPacker *self, guint span, double height);

/* Makes a slot reach down to what lies below it, if that is at most @most away. Call it once every
 * card has its place. */
void rush_packer_stretch (const RushPacker *self, RushRect *slot, double most);

/* The height of the tallest free slot of that span, on a page that has an end. */
double rush_packer_room (const RushPacker *self, guint span);
