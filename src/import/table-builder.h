/* This module builds a table while it is being read, whatever format it came in. */
#pragma once

#include "import/plain.h"
#include "import/reader.h"

/* A key is the numbers at the start of a row. */
typedef struct
{
  RushRange on;
  char mark; /* The "." of "1.", or 0 */
  const char *rest;
} RushKey;

/* Reads a key from the start of squeezed @text. The second needs all of it to be one. */
gboolean rush_key_read (const char *text, RushKey *key);
gboolean rush_key_read_whole (const char *text, RushRange *on);

/* Returns whether @next is the range after @on, also on a d66 or a d10 that shows 0. */
gboolean rush_range_continues (RushRange on, RushRange next);

/* Returns new dice for the die in a heading, or NULL. @rest, if given, gets the other words. */
RushDice *rush_heading_read_die (const char *text, char **rest);

/* Returns whether @text names a die as titles do: "d6 Weather" or "Weather (d6)". */
gboolean rush_heading_is_title (const char *text);

/* Returns whether a heading says no more than "Roll". */
gboolean rush_heading_means_roll (const char *text);

gint64 rush_die_count_totals (const RushDice *die);

/* Returns a new table whose title, die and paragraphs come from the strings in @preamble. */
RushTable *rush_table_builder_new (const GPtrArray *preamble);
void rush_table_builder_add_column (RushTable *table, const char *title);
RushRow *rush_table_builder_add_row (RushTable *table, RushRange on, guint line);
void rush_table_builder_add_cell (RushRow *row, const char *text);

/* Numbers the rows by the table's die if that suits their count, or else from 1. */
void rush_table_builder_number_rows (RushImport *import, RushTable *table);

/* Repairs @table, warns of each repair, and gives it to @import. Rows with keys get a die. */
void rush_table_builder_finish (RushImport *import, RushTable *table);
