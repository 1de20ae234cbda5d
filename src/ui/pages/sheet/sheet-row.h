/* A sheet row shows a line's label, value and breakdown in columns that all rows share. It draws
 * its own text, since three labels a line would make a sheet too slow to open. */
#pragma once

#include <gtk/gtk.h>

#include "views/party/sheet.h"

#define RUSH_TYPE_SHEET_ROW (rush_sheet_row_get_type ())
G_DECLARE_FINAL_TYPE (RushSheetRow, rush_sheet_row, RUSH, SHEET_ROW, GtkWidget)

void rush_sheet_row_set (RushSheetRow *self, const RushSheetLine *line);
const RushSheetLine *rush_sheet_row_get (RushSheetRow *self);
