/* This module paints a layout, with anything that can fill a box and show a PangoLayout. */
#pragma once

#include "render/layout.h"

#include <cairo.h>

typedef struct
{
  void (*fill) (gpointer canvas, RushRect rect, double radius, RushColor color);
  void (*write) (gpointer canvas, PangoLayout *text, double x, double y, RushColor color);

  /* Fits an image file into @rect. Where this is NULL, a picture's place stays empty. */
  void (*picture) (gpointer canvas, const char *path, RushRect rect);
  gpointer canvas;
} RushPainter;

/* Returns a painter for @cr, which paints no pictures. */
RushPainter rush_cairo_painter (cairo_t *cr);

/* Paints what lies between @top and @bottom, on no background, with the card's row highlighted. */
void rush_layout_paint (const RushLayout *self, const RushPainter *painter, double top,
                        double bottom);

/* Highlights a row of the card's first table, and most of all the cell in @column unless that is
 * -1. Call it before painting the layout. */
void rush_layout_paint_highlight (const RushLayout *self, const RushPainter *painter, int row,
                                  int column);
