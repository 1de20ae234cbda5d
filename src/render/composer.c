#include "render/composer.h"

#include <math.h>

void
rush_composer_turn_page (RushComposer *self)
{
  const RushFrame *frame = self->frame;
  RushLayout *page = g_new0 (RushLayout, 1);

  page->card = rush_card_ref (self->card);
  page->setter = rush_typesetter_ref (self->setter);
  page->width = frame->width;
  page->marks = g_array_new (FALSE, FALSE, sizeof (RushPageMark));
  page->regions = g_array_new (FALSE, FALSE, sizeof (RushRegion));
  page->strings = g_string_chunk_new (128);
  g_ptr_array_add (self->pages, page);

  self->page = page;
  self->y = 0;
  self->bottom = frame->height > 0 ? frame->height : INFINITY;
  if (self->pages->len == 1 && frame->first_height > 0)
    self->bottom = frame->first_height;
  if (!frame->untitled)
    rush_compose_title (self);
  self->top = self->y;
}

void
rush_composer_need (RushComposer *self, double height)
{
  if (self->y + height > self->bottom && self->y > self->top)
    rush_composer_turn_page (self);
}

const char *
rush_composer_keep (RushComposer *self, const char *text)
{
  return g_string_chunk_insert (self->page->strings, text);
}

static void
put_mark (RushComposer *self, const RushPageMark *mark)
{
  g_array_append_vals (self->page->marks, mark, 1);
  self->page->height = MAX (self->page->height, mark->rect.y + mark->rect.height);
}

void
rush_composer_put_box (RushComposer *self, RushRect rect, double radius, RushInk ink)
{
  put_mark (self,
            &(RushPageMark){ .rect = rect, .radius = (float) radius, .ink = ink, .column = -1 });
}

static int
count_lines (RushComposer *self, const RushSlot *slot, gboolean *wraps)
{
  *wraps = FALSE;
  if (*slot->run.text == '\0')
    return 0;
  return rush_typesetter_count_lines (self->setter, &slot->run, slot->width, self->rough, wraps);
}

double
rush_composer_slot_height (RushComposer *self, const RushSlot *slot)
{
  gboolean wraps;

  return count_lines (self, slot, &wraps) * rush_typesetter_pitch (self->setter, slot->run.style);
}

/* @line_style places the first baseline, so that smaller text can share it. */
static double
put_text (RushComposer *self, const RushSlot *slot, double y, RushStyle line_style)
{
  gboolean wraps;
  double height =
      count_lines (self, slot, &wraps) * rush_typesetter_pitch (self->setter, slot->run.style);

  if (height > 0)
    put_mark (self,
              &(RushPageMark){ .rect = { slot->x, y, slot->width, height },
                               .run = slot->run,
                               .ascent = (float) rush_typesetter_ascent (self->setter, line_style),
                               .column = (gint16) slot->column,
                               .kind = RUSH_MARK_TEXT,
                               .ink = slot->ink,
                               .alignment = slot->alignment,
                               .wraps = wraps });
  return height;
}

double
rush_composer_put_slot (RushComposer *self, const RushSlot *slot, double y)
{
  return put_text (self, slot, y, slot->run.style);
}

void
rush_composer_put_region (RushComposer *self, RushRect rect, int row, guint first_mark)
{
  RushRegion region = { rect, self->block, row, first_mark, self->page->marks->len - first_mark };

  g_array_append_val (self->page->regions, region);
  self->page->height = MAX (self->page->height, rect.y + rect.height);
}

static int
band_lines (RushComposer *self, const RushTextBand *band)
{
  int lines = 1;

  for (guint i = 0; i < band->n_slots; i++)
    {
      gboolean wraps;
      int own = count_lines (self, &band->slots[i], &wraps);

      lines = MAX (lines, own);
    }
  return lines;
}

double
rush_composer_band_height (RushComposer *self, const RushTextBand *band)
{
  return band_lines (self, band) * rush_typesetter_pitch (self->setter, band->style)
         + 2 * band->pad;
}

/* Returns the first @lines of @slot, and leaves the rest in it. */
static RushSlot
cut_slot (RushComposer *self, RushSlot *slot, int lines)
{
  PangoLayout *text =
      rush_typesetter_shape (self->setter, &slot->run, slot->width, PANGO_ALIGN_LEFT);
  PangoLayoutLine *next = pango_layout_get_line_readonly (text, lines);
  int cut = next != NULL ? next->start_index : (int) strlen (slot->run.text);
  RushSlot head = *slot;

  head.run.text = g_strchomp (g_string_chunk_insert_len (self->page->strings, head.run.text, cut));
  slot->run.text += cut;
  slot->run.shift -= cut;
  slot->run.lead = MAX (slot->run.lead - cut, 0);
  return head;
}

gboolean
rush_composer_put_band (RushComposer *self, RushTextBand *band)
{
  double pitch = rush_typesetter_pitch (self->setter, band->style);
  int wanted = band_lines (self, band);
  double room = floor ((self->bottom - self->y - 2 * band->pad) / pitch);
  int lines = room >= wanted ? wanted : (int) fmax (room, 1);
  RushRect rect = { band->x, self->y, band->width, lines * pitch + 2 * band->pad };
  guint first_mark = self->page->marks->len;
  gboolean was_rough = self->rough;
  gboolean whole = TRUE;

  if (band->shaded)
    rush_composer_put_box (self, rect, rush_composer_em (self, 0.22), RUSH_INK_BAND);
  if (self->block->kind == RUSH_BLOCK_RULING)
    rush_composer_put_box (
        self, (RushRect){ self->pad, rect.y, rush_composer_em (self, 0.15), rect.height }, 0,
        RUSH_INK_ACCENT);
  /* A cut falls where Pango breaks the line, so Pango must count the lines too. */
  self->rough = was_rough && lines == wanted;
  for (guint i = 0; i < band->n_slots; i++)
    {
      RushSlot slot = lines < wanted ? cut_slot (self, &band->slots[i], lines) : band->slots[i];

      put_text (self, &slot, rect.y + band->pad, band->style);
      if (lines < wanted && *band->slots[i].run.text != '\0')
        whole = FALSE;
    }
  self->rough = was_rough;
  rush_composer_put_region (self, rect, band->row, first_mark);
  self->y += rect.height;
  return whole;
}

void
rush_composer_flow_band (RushComposer *self, RushTextBand *band)
{
  double pitch = rush_typesetter_pitch (self->setter, band->style);
  double height = rush_composer_band_height (self, band);

  /* A few lines stay together, and more leave two behind at least. */
  rush_composer_need (self, height < 5 * pitch ? height : 2 * (pitch + band->pad));
  for (;;)
    {
      /* Each page owns its text, since any of them may be freed first. */
      for (guint i = 0; i < band->n_slots; i++)
        band->slots[i].run.text = rush_composer_keep (self, band->slots[i].run.text);
      if (rush_composer_put_band (self, band))
        return;
      rush_composer_turn_page (self);
    }
}
