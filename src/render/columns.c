#include "render/columns.h"

#include <math.h>

/* These widths are in ems. */
#define SNUG_TEXT 5.5    /* Text is not wrapped any narrower, unless there is no other way */
#define LONGEST_WORD 12  /* A longer word is broken rather than the table split */
#define EASY_TEXT 9      /* Text up to this long is not wrapped by choice */
#define LONGEST_LINE 30  /* A longer line is hard to follow */
#define HEADING_LINE 6.5 /* A longer heading wraps rather than widen its column */

#define TRACK(tracks, i) (&g_array_index (tracks, RushTrack, i))

static RushTrack
measure_track (const RushBlock *table, RushTypesetter *setter, guint index, double pad)
{
  const RushHeading *heading = &g_array_index (table->headings, RushHeading, index);
  RushExtent title = rush_typesetter_measure (setter, heading->title, RUSH_STYLE_LABEL);
  RushExtent below = rush_typesetter_measure (setter, heading->below.text, RUSH_STYLE_SMALL);
  gboolean is_key = index == 0 && table->headings->len > 1 && heading->align != RUSH_ALIGN_START;
  RushTrack track = { index, heading->align, is_key ? RUSH_STYLE_STRONG : RUSH_STYLE_BODY };
  double em = rush_typesetter_theme (setter)->size;
  guint n_rows = rush_block_n_rows (table);
  double word = fmax (title.word, below.word);
  double sum = 0;

  for (guint row = 0; row < n_rows; row++)
    {
      RushExtent cell =
          rush_typesetter_measure (setter, rush_block_cell (table, row, index)->text, track.style);

      track.content = MAX (track.content, cell.width);
      word = MAX (word, index > 0 && track.align != RUSH_ALIGN_START ? cell.width : cell.word);
      sum += cell.width;
    }
  track.content = fmax (track.content, ceil (0.7 * em));
  track.snug = fmax (fmin (track.content, SNUG_TEXT * em), fmin (word, LONGEST_WORD * em));
  track.easy = CLAMP (1.1 * sum / MAX (n_rows, 1), EASY_TEXT * em, LONGEST_LINE * em);
  track.easy = fmax (track.snug, fmin (track.content, track.easy));
  track.wide = fmax (fmax (track.easy, track.content),
                     fmin (fmax (title.width, below.width), HEADING_LINE * em));
  track.snug = ceil (track.snug) + 2 * pad;
  track.easy = ceil (track.easy) + 2 * pad;
  track.wide = ceil (track.wide) + 2 * pad;
  return track;
}

GArray *
rush_tracks_measure (const RushBlock *table, RushTypesetter *setter, double pad)
{
  GArray *tracks = g_array_new (FALSE, FALSE, sizeof (RushTrack));

  for (guint i = 0; i < table->headings->len; i++)
    {
      RushTrack track = measure_track (table, setter, i, pad);

      g_array_append_val (tracks, track);
    }
  return tracks;
}

RushTrack
rush_tracks_total (const GArray *tracks)
{
  RushTrack total = { 0 };

  for (guint i = 0; i < tracks->len; i++)
    {
      total.snug += TRACK (tracks, i)->snug;
      total.easy += TRACK (tracks, i)->easy;
      total.wide += TRACK (tracks, i)->wide;
      total.width += TRACK (tracks, i)->width;
    }
  return total;
}

static GPtrArray *
split_greedily (const GArray *tracks, double width, guint most)
{
  GPtrArray *parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  guint next = 1;

  do
    {
      GArray *part = g_array_new (FALSE, FALSE, sizeof (RushTrack));
      double used = TRACK (tracks, 0)->snug;

      g_array_append_vals (part, TRACK (tracks, 0), 1);
      while (next < tracks->len && part->len <= most
             && (part->len == 1 || used + TRACK (tracks, next)->snug <= width))
        {
          used += TRACK (tracks, next)->snug;
          g_array_append_vals (part, TRACK (tracks, next++), 1);
        }
      g_ptr_array_add (parts, part);
    }
  while (next < tracks->len);
  return parts;
}

GPtrArray *
rush_tracks_split (const GArray *tracks, double width)
{
  g_autoptr (GPtrArray) fewest = split_greedily (tracks, width, tracks->len);
  g_autoptr (GPtrArray) even =
      split_greedily (tracks, width, (tracks->len + fewest->len - 2) / fewest->len);

  return g_ptr_array_ref (even->len == fewest->len ? even : fewest);
}

/* Widens each track from the field at offset @from towards that at @to, by the same fraction. */
static void
interpolate (GArray *tracks, double width, gsize from, gsize to)
{
  RushTrack total = rush_tracks_total (tracks);
  double least = G_STRUCT_MEMBER (double, &total, from);
  double part = (width - least) / (G_STRUCT_MEMBER (double, &total, to) - least);

  for (guint i = 0; i < tracks->len; i++)
    {
      RushTrack *track = TRACK (tracks, i);
      double start = G_STRUCT_MEMBER (double, track, from);

      track->width = start + floor (part * (G_STRUCT_MEMBER (double, track, to) - start));
    }
}

/* Spare room goes first to making the columns of numbers even, then to space around the numbers,
 * and what is left to the text. */
static void
share_slack (GArray *tracks, double slack, double em)
{
  guint n_texts = 0;
  double widest = 0;
  double uneven = 0;
  double air;

  for (guint i = 0; i < tracks->len; i++)
    {
      n_texts += TRACK (tracks, i)->align == RUSH_ALIGN_START;
      if (i > 0 && TRACK (tracks, i)->align != RUSH_ALIGN_START)
        widest = fmax (widest, TRACK (tracks, i)->wide);
    }
  for (guint i = 1; i < tracks->len; i++)
    if (TRACK (tracks, i)->align != RUSH_ALIGN_START)
      uneven += widest - TRACK (tracks, i)->wide;
  air = fmax (slack - uneven, 0) / tracks->len;
  for (guint i = 0; i < tracks->len; i++)
    {
      RushTrack *track = TRACK (tracks, i);

      track->width = track->wide;
      if (track->align == RUSH_ALIGN_START)
        continue;
      if (i > 0 && uneven > 0)
        track->width += (widest - track->wide) * fmin (1, slack / uneven);
      track->width += n_texts > 0 ? fmin (air, i > 0 ? 2 * em : em) : air;
    }
  slack = rush_tracks_total (tracks).wide + slack - rush_tracks_total (tracks).width;
  for (guint i = 0; i < tracks->len; i++)
    if (TRACK (tracks, i)->align == RUSH_ALIGN_START)
      TRACK (tracks, i)->width += slack / n_texts;
}

void
rush_tracks_fit (GArray *tracks, double width, double em)
{
  RushTrack total = rush_tracks_total (tracks);
  double x = 0;

  if (width >= total.wide)
    share_slack (tracks, width - total.wide, em);
  else if (width >= total.easy)
    interpolate (tracks, width, offsetof (RushTrack, easy), offsetof (RushTrack, wide));
  else if (width >= total.snug)
    interpolate (tracks, width, offsetof (RushTrack, snug), offsetof (RushTrack, easy));
  else
    for (guint i = 0; i < tracks->len; i++)
      TRACK (tracks, i)->width = TRACK (tracks, i)->snug * width / total.snug;

  /* Edges fall on whole pixels, and no track loses any of its own by that. */
  for (guint i = 0; i < tracks->len; i++)
    {
      RushTrack *track = TRACK (tracks, i);

      track->x = floor (x + 1e-6);
      x += track->width;
      track->width = floor (x + 1e-6) - track->x;
    }
}
