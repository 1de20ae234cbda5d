/* Rolling on a table, and on through the tables that its results link to. */
#pragma once

#include "play/play.h"

#define RUSH_MAX_LINKED_ROLLS 2000
#define RUSH_MAX_LINK_DEPTH 20

/* Where a chain of rolls ended. */
typedef struct
{
  const RushTable *table;
  const RushRow *row;
  const RushLink *link; /* To a monster, class or spell, or to nothing */
  char *text;           /* Of its cell, untranslated */
  int count;            /* How many of what it links to; 0 if no table says */
  int depth;            /* In a trail, how many tables lie before it */
} RushTableRoll;

/* An empty list that owns RushTableRoll. */
GPtrArray *rush_table_rolls_new (void);

/* Rolls on @table, in one @column or, with -1, in the whole row. It logs each roll unless @quietly,
 * and adds to @rolls, which may be NULL. */
gboolean rush_play_roll_with_links (RushPlay *play, const RushTable *table, int column,
                                    gboolean quietly, GPtrArray *rolls, GError **error);

/* The same from a cell's links. */
gboolean rush_play_follow (RushPlay *play, const RushTable *table, const RushRow *row,
                           const RushCell *cell, gboolean quietly, GPtrArray *rolls,
                           GError **error);

/* Quietly follows a cell's links, and returns as RushTableRoll that cell and every one landed on.
 */
GPtrArray *rush_play_trace (RushPlay *play, const RushTable *table, const RushRow *row,
                            const RushCell *cell, GError **error);
