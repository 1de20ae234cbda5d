/* How wide a table's columns are. Every width includes the padding on both sides. */
#pragma once

#include "render/typesetter.h"

typedef struct
{
  guint index;
  RushAlign align;
  RushStyle style;
  double content; /* Its widest cell, without padding */
  double snug;    /* The least at which it still reads */
  double easy;    /* Only its long cells wrap */
  double wide;    /* No cell wraps */
  double x;       /* Once fitted */
  double width;
} RushTrack;

/* A RushTrack for each column. */
GArray *rush_tracks_measure (const RushBlock *table, RushTypesetter *setter, double pad);

/* The sums of their widths. */
RushTrack rush_tracks_total (const GArray *tracks);

/* As few and as even runs of tracks as fit in @width, each beginning with the key. */
GPtrArray *rush_tracks_split (const GArray *tracks, double width);

/* Places the tracks so that they fill @width. */
void rush_tracks_fit (GArray *tracks, double width, double em);
