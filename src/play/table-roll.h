/* Rolls on a table, and on through the tables that its results link to. */
#pragma once

#include "play/play.h"

#define RUSH_MAX_LINKED_ROLLS 2000
#define RUSH_MAX_LINK_DEPTH 20

/* One result of a chain of rolls. */
typedef struct
{
  const RushTable *table;
  const RushRow *row;
  const RushLink *link; /* To a monster, class or spell, or to nothing */
  char *text;           /* The cell's text, untranslated */
  int count;            /* How many of what it links to; 0 if no table says */
  int depth;            /* For rush_play_trace_cell_links(), how many tables lie before it */
} RushTableRoll;

/* Returns a new, empty array that owns the RushTableRoll added to it. */
GPtrArray *rush_table_rolls_new (void);

/* Rolls on @table, in one @column or, with -1, in the whole row. It logs each roll, and adds the
 * final results to @rolls, an array from rush_table_rolls_new() or NULL. */
gboolean rush_play_roll_with_links (RushPlay *play, const RushTable *table, int column,
                                    GPtrArray *rolls, GError **error);

/* Does the same, starting from the links of @cell. */
gboolean rush_play_roll_cell_links (RushPlay *play, const RushTable *table, const RushRow *row,
                                    const RushCell *cell, GPtrArray *rolls, GError **error);

/* Follows @cell's links without logging. Returns a new array that owns a RushTableRoll for @cell
 * and for each cell landed on. */
GPtrArray *rush_play_trace_cell_links (RushPlay *play, const RushTable *table, const RushRow *row,
                                       const RushCell *cell, GError **error);
