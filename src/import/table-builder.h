/* A table while it is being read, whatever shape it came in. */
#pragma once

#include "import/plain.h"
#include "import/reader.h"

/* The numbers at the start of a row, and what follows them. */
typedef struct
{
  RushRange on;
  char mark; /* The "." of "1.", or 0 */
  const char *rest;
} RushKey;

/* Reads a key from the start of squeezed @text. The second needs all of it to be one. */
gboolean rush_key_read (const char *text, RushKey *key);
gboolean rush_key_read_whole (const char *text, RushRange *on);

/* Whether @next is the range that comes after @on, also on a d66 or a d10 that shows 0. */
gboolean rush_range_continues (RushRange on, RushRange next);

/* The die that a title or heading names, or NULL. @rest, unless NULL, gets the other words. */
RushDice *rush_heading_read_die (const char *text, char **rest);

/* Whether it names a die as titles do: "d6 Weather" or "Weather (d6)". */
gboolean rush_heading_is_title (const char *text);

/* Whether a heading says no more than "Roll". */
gboolean rush_heading_means_roll (const char *text);

/* How many different totals @die has. */
gint64 rush_die_count_totals (const RushDice *die);

/* A table whose title, die and paragraphs come from the plain lines of @preamble. */
RushTable *rush_table_builder_new (const GPtrArray *preamble);
RushColumn *rush_table_builder_add_column (RushTable *table, const char *title);
RushRow *rush_table_builder_add_row (RushTable *table, RushRange on, guint line);
void rush_table_builder_add_cell (RushRow *row, const char *text);

/* Numbers the rows by the table's die if that suits their count, or else from 1. */
void rush_table_builder_count_up (RushImport *import, RushTable *table);

/* Makes @table sound, warns of what that took, and hands it to @import. It is rolled if its rows
 * have keys. */
void rush_table_builder_finish (RushImport *import, RushTable *table);
