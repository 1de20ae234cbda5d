/* Text in rows and columns, before anything is known of what they mean. */
#pragma once

#include "import/table-builder.h"

typedef struct
{
  guint line;
  guint n_filled;
  GPtrArray *cells; /* Plain text */
} RushGridRow;

typedef struct
{
  GPtrArray *preamble; /* The plain lines above it */
  GPtrArray *rows;     /* RushGridRow, none of them empty */
  GPtrArray *notes;    /* The plain lines below it */
  guint width;
  guint open_quote; /* The line of a quote that is never closed, or 0 */
} RushGrid;

RushGrid *rush_grid_new (void);
void rush_grid_free (RushGrid *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushGrid, rush_grid_free)

/* Takes @cells, a list of plain text. */
void rush_grid_add_row (RushGrid *self, GPtrArray *cells, guint line);

/* "" past the row's end. */
const char *rush_grid_cell (const RushGridRow *row, guint column);

/* Its filled cells as one line. */
char *rush_grid_row_to_string (const RushGridRow *row);

void rush_grid_drop_empty_columns (RushGrid *self);

/* These give a list of RushGrid, which is empty if the text is not of that shape. The second reads
 * CSV, TSV and columns lined up with spaces; @surely says that the file's name promises one. */
GPtrArray *rush_grids_from_markdown (GStrv lines);
GPtrArray *rush_grids_from_delimited (const char *text, gboolean surely);

/* Adds the table that @grid holds. Fails only past a limit. */
gboolean rush_read_grid (RushImport *import, RushGrid *grid, GError **error);
