/* A cell grid edits a table's cells in entries. It has only as many as fit, and moves the rows
 * through them, so a table of any length costs the same. */
#pragma once

#include <adwaita.h>

#include "rules/book/table.h"

#define RUSH_TYPE_CELL_GRID (rush_cell_grid_get_type ())
G_DECLARE_FINAL_TYPE (RushCellGrid, rush_cell_grid, RUSH, CELL_GRID, AdwBin)

/* Edits the unsealed @table in place. Call it again after a change to its rows or columns. */
void rush_cell_grid_set_table (RushCellGrid *self, RushTable *table);

/* These return the cell that last had the keyboard. The column is -1 for a row's key. */
guint rush_cell_grid_get_row (RushCellGrid *self);
int rush_cell_grid_get_column (RushCellGrid *self);

/* Scrolls to the nearest cell that there is, and gives it the keyboard. */
void rush_cell_grid_go (RushCellGrid *self, int row, int column);
