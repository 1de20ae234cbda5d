/* This file lays out tables. One that is too wide is split into parts, each with the key column.
 * The rows of a part flow through panels that stand side by side, each under its own headings. */
#include "render/columns.h"
#include "render/composer.h"

#include <math.h>

#define PANEL_GAP 0.9    /* In ems */
#define SHORTEST_PANEL 7 /* In rows, unless the page is too short for that */
#define LONG_TABLE 24    /* In rows: a longer table asks for the room to flow */
#define WIDEST_FLOWED 17 /* In ems */

/* On an endless page, the panels of a longer table would lie far apart. */
#define LONGEST_FLOWED 120

typedef struct
{
  RushComposer *composer;
  const RushBlock *table;
  const GArray *badges; /* RushBadge, or NULL */
  GArray *tracks;       /* RushTrack */
  RushSlot *slots;
  double *heights; /* Of the rows */
  guint n_rows;
  guint n_panels;
  double width;  /* Of a panel */
  double gutter; /* At its right, for badges */
} Part;

static const RushBadge *
find_badge (const GArray *badges, int row, int column)
{
  for (guint i = 0; badges != NULL && i < badges->len; i++)
    {
      const RushBadge *badge = &g_array_index (badges, RushBadge, i);

      if (badge->row == row && badge->column == column)
        return badge;
    }
  return NULL;
}

static double
measure_gutter (const GArray *badges, RushTypesetter *setter)
{
  double widest = 0;

  for (guint i = 0; badges != NULL && i < badges->len; i++)
    {
      const RushBadge *badge = &g_array_index (badges, RushBadge, i);

      if (badge->row >= 0)
        widest = fmax (widest, rush_typesetter_measure (setter, badge->text, RUSH_STYLE_LABEL).width
                                   + rush_typesetter_em (setter, 0.9));
    }
  return fmin (widest, rush_typesetter_em (setter, 6));
}

RushWidths
rush_measure_table (const RushBlock *block, RushTypesetter *setter, const GArray *badges)
{
  g_autoptr (GArray) tracks = rush_tracks_measure (block, setter, rush_typesetter_em (setter, 0.4));
  RushTrack total = rush_tracks_total (tracks);
  double gutter = measure_gutter (badges, setter);
  RushWidths widths = { total.snug + gutter, total.easy + gutter, total.wide + gutter };
  guint n_rows = rush_block_n_rows (block);

  if (n_rows > LONG_TABLE && n_rows <= LONGEST_FLOWED
      && widths.natural < rush_typesetter_em (setter, WIDEST_FLOWED))
    {
      double panels = n_rows > 2 * LONG_TABLE ? 3 : 2;

      widths.natural = panels * (widths.natural + rush_typesetter_em (setter, 2 * PANEL_GAP));
    }
  return widths;
}

static RushSlot
track_slot (const Part *part, guint index, double left, RushRun run, RushInk ink)
{
  const RushTrack *track = &g_array_index (part->tracks, RushTrack, index);
  double pad = part->composer->pad;

  return (RushSlot){ run,
                     left + track->x + pad,
                     fmax (track->width - 2 * pad, 1),
                     ink,
                     track->align == RUSH_ALIGN_START ? PANGO_ALIGN_LEFT : PANGO_ALIGN_CENTER,
                     (int) track->index };
}

static RushSlot
badge_slot (const Part *part, const RushBadge *badge, double x, double width)
{
  return (RushSlot){ { badge != NULL ? rush_composer_keep (part->composer, badge->text) : "",
                       RUSH_STYLE_LABEL },
                     x,
                     width,
                     RUSH_INK_ACCENT,
                     PANGO_ALIGN_CENTER,
                     -1 };
}

/* Places the pill behind a badge's text. */
static void
put_pill (RushComposer *composer, const RushSlot *slot, double y)
{
  double text = rush_composer_width (composer, slot->run.text, RUSH_STYLE_LABEL);
  double width = fmin (text + rush_composer_em (composer, 0.6), slot->width);

  if (text > 0)
    rush_composer_put_box (composer,
                           (RushRect){ slot->x + floor ((slot->width - width) / 2), y, width,
                                       rush_composer_slot_height (composer, slot) },
                           rush_composer_em (composer, 0.35), RUSH_INK_BADGE);
}

static RushTextBand
row_band (const Part *part, guint row, double left)
{
  guint n_tracks = part->tracks->len;

  for (guint i = 0; i < n_tracks; i++)
    {
      const RushTrack *track = &g_array_index (part->tracks, RushTrack, i);
      const RushPhrase *cell = rush_block_cell (part->table, row, track->index);
      RushSlot *slot = &part->slots[i];

      *slot = track_slot (part, i, left, (RushRun){ cell->text, track->style, cell->spans },
                          RUSH_INK_TEXT);
      if (track->align == RUSH_ALIGN_NUMBERS && slot->width >= track->content)
        {
          slot->x += floor ((slot->width - track->content) / 2);
          slot->width = track->content;
          slot->alignment = PANGO_ALIGN_RIGHT;
        }
      /* A faint dash carries the eye across a gap in a row of numbers. */
      if (*cell->text == '\0' && track->align != RUSH_ALIGN_START && i > 0)
        {
          slot->run.text = "–";
          slot->ink = RUSH_INK_RULE;
        }
    }
  part->slots[n_tracks] = badge_slot (part, find_badge (part->badges, (int) row, -1),
                                      left + part->width - part->gutter, part->gutter);
  return (RushTextBand){ part->slots, n_tracks + 1, RUSH_STYLE_BODY,
                         left,        part->width,  rush_composer_em (part->composer, 0.08),
                         (int) row };
}

/* A tier is one line of the headings. They are listed from the top. */
typedef enum
{
  TIER_GROUP,
  TIER_BADGE,
  TIER_TITLE,
  N_TIERS,
} Tier;

static const RushHeading *
heading_of (const Part *part, guint track)
{
  return &g_array_index (part->table->headings, RushHeading,
                         g_array_index (part->tracks, RushTrack, track).index);
}

/* A group is set over the first of its tracks, and reaches to the last. */
static RushSlot
group_slot (const Part *part, guint track, double left)
{
  const char *group = heading_of (part, track)->group;
  RushSlot slot = track_slot (part, track, left, (RushRun){ "", RUSH_STYLE_SMALL }, RUSH_INK_MUTED);

  if (track > 0 && g_str_equal (group, heading_of (part, track - 1)->group))
    return slot;
  for (guint i = track + 1;
       i < part->tracks->len && g_str_equal (group, heading_of (part, i)->group); i++)
    slot.width += g_array_index (part->tracks, RushTrack, i).width;
  slot.run.text = group;
  slot.alignment = PANGO_ALIGN_CENTER;
  return slot;
}

/* Returns the height of a track's part of a tier, and places it on @floor_y if that is above 0. */
static double
put_tier (const Part *part, Tier tier, guint track, double left, double floor_y)
{
  RushComposer *composer = part->composer;
  const RushHeading *heading = heading_of (part, track);
  RushSlot upper =
      track_slot (part, track, left, (RushRun){ heading->title, RUSH_STYLE_LABEL }, RUSH_INK_MUTED);
  RushSlot lower = upper;
  double height;

  lower.run = (RushRun){ tier == TIER_TITLE ? heading->below.text : "", RUSH_STYLE_SMALL,
                         heading->below.spans };
  if (tier == TIER_GROUP)
    upper = group_slot (part, track, left);
  else if (tier == TIER_BADGE)
    upper = badge_slot (part, find_badge (part->badges, -1, upper.column), upper.x - composer->pad,
                        upper.width + 2 * composer->pad);
  else if (*lower.run.text != '\0')
    upper.ink = RUSH_INK_TEXT;
  height =
      rush_composer_slot_height (composer, &upper) + rush_composer_slot_height (composer, &lower);
  if (floor_y > 0)
    {
      double y = floor_y - height;

      if (tier == TIER_BADGE)
        put_pill (composer, &upper, y);
      rush_composer_put_slot (composer, &lower, y + rush_composer_put_slot (composer, &upper, y));
    }
  return height;
}

/* Returns the height of the headings, and places them if @put is set. */
static double
put_headings (const Part *part, double left, gboolean put)
{
  RushComposer *composer = part->composer;
  guint first_mark = composer->page->marks->len;
  double rule = rush_composer_em (composer, 0.08);
  gboolean was_rough = composer->rough;
  double height = 0;

  composer->rough = FALSE;
  for (Tier tier = 0; tier < N_TIERS; tier++)
    {
      double tallest = 0;

      for (guint i = 0; i < part->tracks->len; i++)
        tallest = fmax (tallest, put_tier (part, tier, i, left, 0));
      height += tallest;
      for (guint i = 0; put && tallest > 0 && i < part->tracks->len; i++)
        put_tier (part, tier, i, left, composer->y + height);
    }
  composer->rough = was_rough;
  if (height == 0)
    return 0;
  if (put)
    {
      rush_composer_put_box (composer,
                             (RushRect){ left, composer->y + height + 2 * rule, part->width, rule },
                             0, RUSH_INK_ACCENT);
      rush_composer_put_region (composer, (RushRect){ left, composer->y, part->width, height },
                                RUSH_HEADING_ROW, first_mark);
      composer->y += height + 4 * rule;
    }
  return height + 4 * rule;
}

/* Returns the row after the last that fits in a panel of @height. At least one row always fits. */
static guint
fill_panel (const Part *part, guint row, double height)
{
  double used = part->heights[row++];

  while (row < part->n_rows && used + part->heights[row] <= height)
    used += part->heights[row++];
  return row;
}

static gboolean
panels_hold (const Part *part, guint row, double height)
{
  for (guint i = 0; i < part->n_panels && row < part->n_rows; i++)
    row = fill_panel (part, row, height);
  return row == part->n_rows;
}

/* Returns the height for the panels from @row on, which are made even if they are the last. */
static double
balance (const Part *part, guint row, double room)
{
  double height = 0;

  if (part->n_panels == 1 || !panels_hold (part, row, room))
    return room;
  for (guint i = row; i < part->n_rows; i++)
    height += part->heights[i] / part->n_panels;
  while (height < room && !panels_hold (part, row, height))
    height += rush_composer_em (part->composer, 0.3);
  return fmin (height, room);
}

static void
put_row (const Part *part, guint row, double left, gboolean shaded)
{
  RushComposer *composer = part->composer;
  RushTextBand band = row_band (part, row, left);
  double drop = rush_typesetter_ascent (composer->setter, RUSH_STYLE_BODY)
                - rush_typesetter_ascent (composer->setter, RUSH_STYLE_LABEL);

  band.shaded = shaded;
  put_pill (composer, &band.slots[band.n_slots - 1], composer->y + band.pad + drop);
  /* Only a row taller than a whole page is cut. */
  while (!rush_composer_put_band (composer, &band))
    {
      rush_composer_turn_page (composer);
      put_headings (part, left, TRUE);
    }
}

/* Fills the panels of one page from @row on, and returns the next row. */
static guint
put_panels (const Part *part, guint row, double headings)
{
  RushComposer *composer = part->composer;
  double top = composer->y;
  double bottom = top;
  double height = balance (part, row, composer->bottom - top - headings);

  for (guint i = 0; i < part->n_panels && row < part->n_rows; i++)
    {
      double left = i * (part->width + rush_composer_em (composer, PANEL_GAP));
      guint page = composer->pages->len;
      guint end = fill_panel (part, row, height);

      if (i > 0 && top + headings + part->heights[row] > composer->bottom)
        break;
      composer->y = top;
      put_headings (part, left, TRUE);
      for (guint line = 0; row < end; row++, line++)
        put_row (part, row, left, line % 2 == 1);
      if (composer->pages->len != page)
        return row;
      bottom = fmax (bottom, composer->y);
    }
  composer->y = bottom;
  return row;
}

static guint
count_panels (const Part *part)
{
  RushComposer *composer = part->composer;
  double gap = rush_composer_em (composer, PANEL_GAP);
  double possible = floor ((composer->frame->width + gap)
                           / (rush_tracks_total (part->tracks).easy + part->gutter + gap));
  double room = composer->frame->height - composer->top - rush_composer_em (composer, 3);
  double wanted = floor ((double) part->n_rows / SHORTEST_PANEL);

  if (composer->frame->height == 0 && part->n_rows > LONGEST_FLOWED)
    return 1;
  if (room > 0)
    wanted = fmax (wanted, ceil (part->n_rows * rush_composer_em (composer, 1.55) / room));
  return (guint) fmax (1, fmin (possible, fmin (wanted, part->n_rows)));
}

static void
put_part (Part *part)
{
  RushComposer *composer = part->composer;
  double gaps = (part->n_panels - 1) * rush_composer_em (composer, PANEL_GAP);
  double headings;

  part->width = floor ((composer->frame->width - gaps) / part->n_panels);
  rush_tracks_fit (part->tracks, part->width - part->gutter, rush_composer_em (composer, 1));
  headings = put_headings (part, 0, FALSE);
  for (guint row = 0; row < part->n_rows; row++)
    {
      RushTextBand band = row_band (part, row, 0);

      part->heights[row] = rush_composer_band_height (composer, &band);
    }
  /* Headings keep two rows with them. */
  rush_composer_need (composer, headings + part->heights[0] + part->heights[1]);
  if (part->n_rows == 0)
    put_headings (part, 0, TRUE);
  for (guint row = 0; row < part->n_rows;)
    {
      if (row > 0)
        rush_composer_need (composer, headings + part->heights[row]);
      row = put_panels (part, row, headings);
    }
}

void
rush_compose_table (RushComposer *self, const GArray *badges)
{
  g_autoptr (GArray) tracks = rush_tracks_measure (self->block, self->setter, self->pad);
  guint n_rows = rush_block_n_rows (self->block);
  g_autofree RushSlot *slots = g_new (RushSlot, tracks->len + 1);
  g_autofree double *heights = g_new0 (double, n_rows + 2);
  Part part = { self, self->block, badges, NULL, slots, heights, n_rows };
  g_autoptr (GPtrArray) parts = NULL;

  part.gutter = fmin (measure_gutter (badges, self->setter), floor (self->frame->width / 4));
  parts = rush_tracks_split (tracks, self->frame->width - part.gutter);
  for (guint i = 0; i < parts->len; i++)
    {
      if (i > 0)
        self->y += rush_composer_em (self, 0.8);
      part.tracks = g_ptr_array_index (parts, i);
      part.n_panels = parts->len == 1 ? count_panels (&part) : 1;
      put_part (&part);
    }
}
