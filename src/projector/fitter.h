/* Finds the largest type, and the columns, in which a card fits its room on the players' screen.
 * Sizes are given in pixels of a 1080p screen. */
#pragma once

#include "render/paint.h"

/* Small text is 28 pixels with body text of this size. */
#define RUSH_SMALLEST_BODY 33

typedef struct
{
  double unit; /* Real pixels to one of a 1080p screen */
  int zoom;    /* Steps up or down from the size that fits */
  RushPalette palette;
  GPtrArray *setters; /* One for each size so far */
} RushFitter;

/* A card's blocks in one size. Its layouts stand side by side, so many to a page. */
typedef struct
{
  GPtrArray *layouts;
  int step;
  guint n_columns;
  double pitch;       /* From one column to the next */
  gboolean overflows; /* Something that cannot be cut is taller than a page */
  gboolean fits;      /* On one page */
} RushFlow;

double rush_fitter_scale (const RushFitter *self, double measure);
RushTypesetter *rush_fitter_setter (RushFitter *self, double size);

/* A card that is @shared has another beside it. The caller frees the layouts. */
RushFlow rush_fitter_fit (RushFitter *self, const RushCard *card, RushRect room, gboolean shared);
