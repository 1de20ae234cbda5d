/* Paints a layout, with Cairo or with anything else that can fill a box and show a PangoLayout. */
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

/* It paints no pictures. */
RushPainter rush_cairo_painter (cairo_t *cr);

/* Paints what lies between @top and @bottom, on no background, with the card's own row lit. */
void rush_layout_paint (const RushLayout *self, const RushPainter *painter, double top,
                        double bottom);

/* Lights a row of the card's first table, and with a @column other than -1, that cell the most.
 * Call it before painting the layout. */
void rush_layout_paint_highlight (const RushLayout *self, const RushPainter *painter, int row,
                                  int column);
