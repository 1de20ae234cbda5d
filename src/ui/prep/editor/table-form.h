#pragma once

#include <adwaita.h>

#include "rules/book/rules.h"

#define RUSH_TYPE_TABLE_FORM (rush_table_form_get_type ())
G_DECLARE_FINAL_TYPE (RushTableForm, rush_table_form, RUSH, TABLE_FORM, AdwBin)

/* Edits in place an unsealed @table that has a row, and in every row a cell for each column. */
GtkWidget *rush_table_form_new (const RushRules *rules, RushTable *table);

/* Does nothing if the table no longer has @row. */
void rush_table_form_show_row (RushTableForm *self, const RushRow *row);

/* Goes to the first cell that differs from @before's. Returns FALSE if none does. */
gboolean rush_table_form_show_change (RushTableForm *self, const RushTable *before);
