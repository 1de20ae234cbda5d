/* Changes to an unsealed table that keep a cell in every row for each column. */
#pragma once

#include "rules/book/table.h"

/* A table to start from, with a die and an empty row for each of its totals. */
RushTable *rush_table_new_blank (void);

/* Whether it has rows and columns, and a cell in every row for each column. */
gboolean rush_table_is_grid (const RushTable *self);

/* Where the rows cover a single die in order, these two move the later rows' numbers and the die
 * along, so that no gap or overlap comes of it. */
void rush_table_insert_row (RushTable *self, guint index);
void rush_table_remove_row (RushTable *self, guint index);

void rush_table_insert_column (RushTable *self, guint index);
void rush_table_remove_column (RushTable *self, guint index);

/* Gives the rows the numbers from 1, and the table the die for that. */
void rush_table_number_rows (RushTable *self);

/* What is no range becomes the row's label. */
void rush_row_set_key (RushRow *self, const char *text);

/* The range as it is typed, or else the label. */
char *rush_row_get_key (const RushRow *self);

gboolean rush_cell_has_links (const RushCell *self);
void rush_cell_unlink (RushCell *self);
