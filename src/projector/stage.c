#include "projector/stage.h"

#include <glib/gi18n.h>
#include <math.h>

/* Every measure is in pixels of a 1080p screen, and is scaled to fit this much into the real one.
 */
#define DESIGN_HEIGHT 1080.0
#define DESIGN_WIDTH 1440.0
#define MARGIN 52
#define TOP_MARGIN 30
#define FOOT 58
#define STRIPE 8
#define HEADING_SIZE 54
#define SHARED_HEADING_SIZE 48
#define SUBJECT_SHARE 0.6

/* The sizes of body text. Small text is 28 pixels at the first. */
static const double sizes[] = { 33, 36, 40, 44, 48, 54, 60, 68, 78, 90, 110, 140, 180 };

/* The largest of them that is chosen unasked. */
enum
{
  STEP_SHARED = 5,
  STEP_CARD = 6,
  STEP_PHRASE = 7,
  STEP_TOTAL = G_N_ELEMENTS (sizes) - 1,
  STEP_MOST_ZOOMED = 9,
};

/* In ems. */
#define PROSE_COLUMN 20
#define ROSTER_COLUMN 14
#define GAUGED_COLUMN 17
#define COLUMN_GAP 1.2

#define MOST_COLUMNS 3
#define LONGEST_TOTAL 4     /* In characters */
#define LONGEST_HEADING 160 /* The same */

struct RushStage
{
  RushVenue venue;
  double unit;
  RushPalette palette;
  GPtrArray *setters;
  GPtrArray *layouts;
  GArray *pieces;
  guint n_pages;
  guint page;
};

/* A card's blocks in one size. Its layouts stand side by side, so many to a page. */
typedef struct
{
  GPtrArray *layouts;
  int step;
  guint n_columns;
  double pitch;       /* From one column to the next */
  gboolean overflows; /* Something that cannot be cut is taller than a page */
  gboolean fits;      /* On one page */
} Flow;

static double
scaled (const RushStage *self, double measure)
{
  return fmax (1, round (measure * self->unit));
}

static RushTypesetter *
find_setter (RushStage *self, double size)
{
  RushTheme theme = { self->palette, ceil (size * self->unit), "sans" };

  for (guint i = 0; i < self->setters->len; i++)
    if (rush_typesetter_theme (self->setters->pdata[i])->size == theme.size)
      return self->setters->pdata[i];
  g_ptr_array_add (self->setters, rush_typesetter_new (NULL, &theme));
  return self->setters->pdata[self->setters->len - 1];
}

static void
put_patch (RushStage *self, RushRect rect, RushInk ink)
{
  RushPiece piece = { NULL, rect, rush_palette_color (self->palette, ink) };

  g_array_append_val (self->pieces, piece);
}

/* Takes @layout. */
static void
put_layout (RushStage *self, RushLayout *layout, double x, double y)
{
  RushPiece piece = { layout, { x, y, rush_layout_width (layout), rush_layout_height (layout) } };

  g_ptr_array_add (self->layouts, layout);
  g_array_append_val (self->pieces, piece);
}

static const RushBlock *
find_block (const RushCard *card, RushBlockKind kind)
{
  for (guint i = 0; i < card->blocks->len; i++)
    if (((RushBlock *) card->blocks->pdata[i])->kind == kind)
      return card->blocks->pdata[i];
  return NULL;
}

/* In ems. Gauges with labels need more room than a word does. */
static double
narrowest_roster (const RushBlock *roster)
{
  for (guint i = 0; i < roster->members->len; i++)
    for (guint j = 0; j < RUSH_MEMBER_GAUGES; j++)
      if (*g_array_index (roster->members, RushMember, i).gauges[j].label != '\0')
        return GAUGED_COLUMN;
  return ROSTER_COLUMN;
}

/* Tables make columns of their own. */
static guint
count_columns (const RushCard *card, double ems)
{
  const RushBlock *roster = find_block (card, RUSH_BLOCK_ROSTER);

  if (rush_card_table (card) != NULL || find_block (card, RUSH_BLOCK_BANNER) != NULL)
    return 1;
  ems /= roster != NULL ? narrowest_roster (roster) : PROSE_COLUMN;
  return (guint) CLAMP (ems, 1, MOST_COLUMNS);
}

/* Whether no word would be broken, and no table split. */
static gboolean
stays_whole (const RushCard *card, RushTypesetter *setter, double width)
{
  const RushBlock *banner = find_block (card, RUSH_BLOCK_BANNER);
  const RushBlock *roster = find_block (card, RUSH_BLOCK_ROSTER);

  if (roster != NULL)
    return rush_typesetter_em (setter, narrowest_roster (roster)) <= width;
  if (banner != NULL)
    return rush_typesetter_measure (setter, banner->text.text, RUSH_STYLE_BANNER).word
           <= width - rush_typesetter_em (setter, 1);
  return rush_card_measure (card, setter, NULL).minimum <= width;
}

static Flow
flow_columns (RushStage *self, const RushCard *card, RushRect room, int step, guint n_columns)
{
  RushTypesetter *setter = find_setter (self, sizes[step]);
  double gap = rush_typesetter_em (setter, COLUMN_GAP);
  Flow flow = { .step = step, .n_columns = n_columns };
  RushFrame frame = { .height = room.height, .untitled = TRUE };

  flow.pitch = floor ((room.width + gap) / flow.n_columns);
  frame.width = flow.pitch - gap;
  flow.layouts = rush_layout_pages (card, setter, &frame);
  for (guint i = 0; i < flow.layouts->len; i++)
    flow.overflows |= rush_layout_height (flow.layouts->pdata[i]) > room.height;
  flow.fits = flow.layouts->len <= flow.n_columns && !flow.overflows;
  return flow;
}

static Flow
flow_card (RushStage *self, const RushCard *card, RushRect room, int step)
{
  return flow_columns (self, card, room, step,
                       count_columns (card, room.width / scaled (self, sizes[step])));
}

/* Takes @rival, and puts it in place of @flow if it fits. */
static gboolean
prefer (Flow *flow, Flow rival)
{
  g_ptr_array_unref (rival.fits ? flow->layouts : rival.layouts);
  if (rival.fits)
    *flow = rival;
  return rival.fits;
}

/* Columns that fit on one page become one, or else as even as they can be. */
static void
even_out (RushStage *self, const RushCard *card, RushRect room, Flow *flow)
{
  double most = room.height;
  double line = scaled (self, sizes[flow->step]);

  if (!flow->fits || flow->n_columns == 1
      || prefer (flow, flow_columns (self, card, room, flow->step, 1)))
    return;
  /* A full screen is worth one step of size. */
  if (self->venue.zoom == 0 && flow->step > 0
      && prefer (flow, flow_columns (self, card, room, flow->step - 1, 1)))
    return;
  room.height = 0;
  for (guint i = 0; i < flow->layouts->len; i++)
    room.height += rush_layout_height (flow->layouts->pdata[i]) / flow->n_columns;
  while (room.height < most
         && !prefer (flow, flow_columns (self, card, room, flow->step, flow->n_columns)))
    room.height += line;
}

static int
largest_step (const RushCard *card, gboolean shared)
{
  const RushBlock *banner = find_block (card, RUSH_BLOCK_BANNER);

  if (banner != NULL)
    return g_utf8_strlen (banner->text.text, -1) <= LONGEST_TOTAL ? STEP_TOTAL : STEP_PHRASE;
  return shared ? STEP_SHARED : STEP_CARD;
}

static Flow
fit_card (RushStage *self, const RushCard *card, RushRect room, gboolean shared)
{
  Flow best = flow_card (self, card, room, 0);
  int low = 0;
  int high = best.fits ? largest_step (card, shared) : 0;
  int wanted;

  while (low < high)
    {
      int step = (low + high + 1) / 2;

      if (stays_whole (card, find_setter (self, sizes[step]), room.width)
          && prefer (&best, flow_card (self, card, room, step)))
        low = step;
      else
        high = step - 1;
    }

  wanted = CLAMP (low + self->venue.zoom, 0, MAX (low, shared ? STEP_CARD : STEP_MOST_ZOOMED));
  /* A table may be split for the sake of larger type, but no word is broken for it. */
  while (wanted > low && rush_card_table (card) == NULL
         && !stays_whole (card, find_setter (self, sizes[wanted]), room.width))
    wanted--;
  for (int step = wanted; step != low; step += step < low ? 1 : -1)
    {
      Flow flow = flow_card (self, card, room, step);

      g_ptr_array_unref (flow.overflows ? flow.layouts : best.layouts);
      if (!flow.overflows)
        return flow;
    }
  return best;
}

static char *
shorten (const char *text)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (text, -1) <= LONGEST_HEADING)
    return g_strdup (text);
  start = g_utf8_substring (text, 0, LONGEST_HEADING);
  return g_strconcat (start, "…", NULL);
}

/* Returns its height. */
static double
put_heading (RushStage *self, const RushCard *card, RushRect room, double size)
{
  g_autofree char *title = shorten (card->title);
  g_autofree char *subtitle = shorten (card->subtitle);
  g_autofree char *die = shorten (card->die);
  g_autoptr (RushCard) heading = rush_card_new (title, subtitle, die);
  RushFrame frame = { room.width };
  RushLayout *layout = rush_layout_new (heading, find_setter (self, size), &frame);

  if (rush_layout_height (layout) > room.height / 4)
    {
      rush_layout_free (layout);
      layout = rush_layout_new (heading, find_setter (self, sizes[0]), &frame);
    }
  put_layout (self, layout, room.x, room.y);
  return rush_layout_height (layout);
}

/* Rules off a heading that is so tall, and returns the room below. */
static RushRect
put_rule (RushStage *self, RushRect room, double heading)
{
  double taken = heading + scaled (self, 28);

  put_patch (
      self, (RushRect){ room.x, room.y + heading + scaled (self, 8), room.width, scaled (self, 2) },
      RUSH_INK_RULE);
  return (RushRect){ room.x, room.y + taken, room.width, room.height - taken };
}

static void
put_page_number (RushStage *self, RushRect room, guint page, guint n_pages)
{
  RushTypesetter *setter = find_setter (self, sizes[0]);
  g_autofree char *text = g_strdup_printf (_("Page %u of %u"), page + 1, n_pages);
  g_autoptr (RushCard) card = rush_card_new (NULL, NULL, NULL);
  double width = ceil (rush_typesetter_measure (setter, text, RUSH_STYLE_STRONG).width)
                 + rush_typesetter_em (setter, 1.5);

  rush_card_add (card, RUSH_BLOCK_SUBHEADING, NULL, text);
  put_layout (self, rush_layout_new (card, setter, &(RushFrame){ width }),
              room.x + room.width - width, room.y + room.height + scaled (self, 4));
}

static gboolean
holds_the_eye (const RushCard *card, const RushLayout *layout)
{
  for (guint i = 0; i < rush_layout_n_regions (layout); i++)
    {
      const RushRegion *region = rush_layout_region (layout, i);

      if (region->block->kind == RUSH_BLOCK_ROSTER
          && g_array_index (region->block->members, RushMember, region->row).acting)
        return TRUE;
    }
  return card->lit_row >= 0 && rush_layout_find_row (layout, card->lit_row) >= 0;
}

/* The page with the lit row or with whoever acts, and else the first. */
static int
find_home_page (const RushCard *card, const Flow *flow)
{
  for (guint i = 0; i < flow->layouts->len; i++)
    if (holds_the_eye (card, flow->layouts->pdata[i]))
      return (int) (i / flow->n_columns);
  return 0;
}

static void
put_card (RushStage *self, const RushCard *card, RushRect room, gboolean shared, int turned)
{
  Flow flow = fit_card (self, card, room, shared);
  int n_pages;
  guint page;

  even_out (self, card, room, &flow);
  n_pages = (int) ((flow.layouts->len + flow.n_columns - 1) / flow.n_columns);
  page = ((find_home_page (card, &flow) + turned) % n_pages + n_pages) % n_pages;
  for (guint i = 0; i < flow.n_columns && page * flow.n_columns < flow.layouts->len; i++)
    {
      RushLayout *layout = g_ptr_array_steal_index (flow.layouts, page * flow.n_columns);
      double slack = find_block (card, RUSH_BLOCK_BANNER) != NULL
                         ? room.height - rush_layout_height (layout)
                         : 0;

      put_layout (self, layout, room.x + i * flow.pitch, room.y + floor (slack / 2));
    }
  g_ptr_array_unref (flow.layouts);

  if (n_pages > 1)
    put_page_number (self, room, page, n_pages);
  if ((guint) n_pages > self->n_pages)
    {
      self->n_pages = n_pages;
      self->page = page;
    }
}

/* A card beside a roster has the larger share. */
static RushRect
find_room (const RushStage *self, const RushScene *scene, guint index)
{
  guint n_cards = scene->cards->len;
  double margin = scaled (self, MARGIN);
  double width = self->venue.width - (n_cards + 1) * margin;
  double first = n_cards > 1 && find_block (scene->cards->pdata[0], RUSH_BLOCK_ROSTER) == NULL
                     ? floor (width * SUBJECT_SHARE)
                     : floor (width / n_cards);
  RushRect room = { margin, scaled (self, TOP_MARGIN), first,
                    self->venue.height - scaled (self, TOP_MARGIN) - scaled (self, FOOT) };

  if (index > 0)
    {
      room.width = floor ((width - first) / (n_cards - 1));
      room.x += first + index * margin + (index - 1) * room.width;
    }
  return room;
}

static void
put_cards (RushStage *self, const RushScene *scene)
{
  gboolean shared = scene->cards->len > 1;
  double heading = 0;

  put_patch (self, (RushRect){ 0, 0, self->venue.width, self->venue.height }, RUSH_INK_PAPER);
  put_patch (self, (RushRect){ 0, 0, self->venue.width, scaled (self, STRIPE) }, RUSH_INK_ACCENT);
  for (guint i = 0; i < scene->cards->len; i++)
    heading = fmax (heading, put_heading (self, scene->cards->pdata[i], find_room (self, scene, i),
                                          shared ? SHARED_HEADING_SIZE : HEADING_SIZE));
  for (guint i = 0; i < scene->cards->len; i++)
    {
      RushRect room = find_room (self, scene, i);

      put_card (self, scene->cards->pdata[i], heading > 0 ? put_rule (self, room, heading) : room,
                shared, scene->page);
    }
}

void
rush_stage_set_scene (RushStage *self, const RushScene *scene)
{
  const RushCard *first = scene->cards->len > 0 ? scene->cards->pdata[0] : NULL;
  RushPiece black = { NULL, { 0, 0, self->venue.width, self->venue.height }, { .alpha = 1 } };
  RushFrame whole = { black.rect.width, black.rect.height };

  g_array_set_size (self->pieces, 0);
  g_ptr_array_set_size (self->layouts, 0);
  self->n_pages = 1;
  self->page = 0;

  if (first != NULL && find_block (first, RUSH_BLOCK_PICTURE) == NULL)
    {
      put_cards (self, scene);
      return;
    }
  /* A projector lights the room with any other colour. */
  g_array_append_val (self->pieces, black);
  if (first != NULL)
    put_layout (self, rush_layout_new (first, find_setter (self, sizes[0]), &whole), 0, 0);
}

RushStage *
rush_stage_new (const RushVenue *venue)
{
  RushStage *self = g_new0 (RushStage, 1);

  self->venue = *venue;
  self->unit = fmin (venue->height / DESIGN_HEIGHT, venue->width / DESIGN_WIDTH);
  self->palette = venue->dark ? RUSH_PALETTE_DARK_CONTRAST : RUSH_PALETTE_LIGHT_CONTRAST;
  self->setters = g_ptr_array_new_with_free_func ((GDestroyNotify) rush_typesetter_unref);
  self->layouts = g_ptr_array_new_with_free_func ((GDestroyNotify) rush_layout_free);
  self->pieces = g_array_new (FALSE, FALSE, sizeof (RushPiece));
  self->n_pages = 1;
  return self;
}

void
rush_stage_free (RushStage *self)
{
  g_array_unref (self->pieces);
  g_ptr_array_unref (self->layouts);
  g_ptr_array_unref (self->setters);
  g_free (self);
}

guint
rush_stage_n_pages (const RushStage *self)
{
  return self->n_pages;
}

guint
rush_stage_page (const RushStage *self)
{
  return self->page;
}

const GArray *
rush_stage_pieces (const RushStage *self)
{
  return self->pieces;
}
