#include "render/paint.h"

#include "render/composer.h"

#include <math.h>
#include <pango/pangocairo.h>

static RushColor
color_of (const RushLayout *layout, RushInk ink)
{
  return rush_palette_color (rush_typesetter_theme (layout->setter)->palette, ink);
}

static void
highlight_cell (const RushLayout *self, const RushPainter *painter, const RushRegion *region,
                int column)
{
  double pad = rush_typesetter_em (self->setter, 0.4);

  for (guint i = 0; i < region->n_marks; i++)
    {
      const RushPageMark *mark = &g_array_index (self->marks, RushPageMark, region->first_mark + i);

      if (mark->kind == RUSH_MARK_TEXT && mark->column == column)
        painter->fill (painter->canvas,
                       (RushRect){ mark->rect.x - pad, region->rect.y, mark->rect.width + 2 * pad,
                                   region->rect.height },
                       pad / 2, color_of (self, RUSH_INK_HIGHLIGHT));
    }
}

void
rush_layout_paint_highlight (const RushLayout *self, const RushPainter *painter, int row,
                             int column)
{
  const RushBlock *table = rush_card_table (self->card);
  double edge = rush_typesetter_em (self->setter, 0.2);

  for (guint i = 0; i < self->regions->len; i++)
    {
      const RushRegion *region = rush_layout_region (self, i);
      RushRect rect = region->rect;
      RushColor glow = color_of (self, RUSH_INK_HIGHLIGHT);

      if (region->block != table || region->row != row)
        continue;
      if (column >= 0)
        {
          glow.alpha /= 2;
          highlight_cell (self, painter, region, column);
        }
      painter->fill (painter->canvas, rect, edge, glow);
      /* The bar says the same as the glow to those who cannot see its colour. */
      rect.width = edge;
      painter->fill (painter->canvas, rect, edge / 2, color_of (self, RUSH_INK_ACCENT));
    }
}

void
rush_layout_paint (const RushLayout *self, const RushPainter *painter, double top, double bottom)
{
  if (self->card->lit_row >= 0)
    rush_layout_paint_highlight (self, painter, self->card->lit_row, self->card->lit_column);
  for (guint i = 0; i < self->marks->len; i++)
    {
      const RushPageMark *mark = &g_array_index (self->marks, RushPageMark, i);

      if (mark->rect.y > bottom || mark->rect.y + mark->rect.height < top)
        continue;
      if (mark->kind == RUSH_MARK_BOX)
        painter->fill (painter->canvas, mark->rect, mark->radius, color_of (self, mark->ink));
      else if (mark->kind == RUSH_MARK_TEXT)
        {
          double x;
          double y;
          PangoLayout *text = rush_page_mark_shape (mark, self->setter, &x, &y);

          painter->write (painter->canvas, text, x, y, color_of (self, mark->ink));
        }
      else if (painter->picture != NULL)
        painter->picture (painter->canvas, mark->run.text, mark->rect);
    }
}

static void
fill_with_cairo (gpointer canvas, RushRect rect, double radius, RushColor color)
{
  cairo_t *cr = canvas;
  double r = fmin (radius, fmin (rect.width, rect.height) / 2);
  double right = rect.x + rect.width;
  double bottom = rect.y + rect.height;

  cairo_new_path (cr);
  cairo_arc (cr, right - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, right - r, bottom - r, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, bottom - r, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
  cairo_fill (cr);
}

static void
write_with_cairo (gpointer canvas, PangoLayout *text, double x, double y, RushColor color)
{
  cairo_set_source_rgba (canvas, color.red, color.green, color.blue, color.alpha);
  cairo_move_to (canvas, x, y);
  pango_cairo_show_layout (canvas, text);
}

RushPainter
rush_cairo_painter (cairo_t *cr)
{
  return (RushPainter){ .fill = fill_with_cairo, .write = write_with_cairo, .canvas = cr };
}
