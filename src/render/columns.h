/* This module sizes a table's columns, called tracks. Widths include the padding on both sides. */
#pragma once

#include "render/typesetter.h"

typedef struct
{
  guint index;
  RushAlign align;
  RushStyle style;
  double content; /* Its widest cell, without padding */
  double snug;    /* The least width at which it is still readable */
  double easy;    /* The width at which only its long cells wrap */
  double wide;    /* The width at which no cell wraps */
  double x;       /* Once fitted */
  double width;
} RushTrack;

/* Returns a RushTrack for each column. The caller frees the array. */
GArray *rush_tracks_measure (const RushBlock *table, RushTypesetter *setter, double pad);

/* Returns a track that holds the sums of the widths. */
RushTrack rush_tracks_total (const GArray *tracks);

/* Splits @tracks into the fewest and most even parts that fit in @width, each beginning with the
 * key column. The caller frees the result, which owns a GArray of RushTrack for each part. */
GPtrArray *rush_tracks_split (const GArray *tracks, double width);

/* Places the tracks so that they fill @width. */
void rush_tracks_fit (GArray *tracks, double width, double em);
