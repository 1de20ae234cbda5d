/* A GListModel over a list of records, for a GtkListView. Records are not GObjects, so each item of
 * the model is a small object that holds one, and is made when the view asks for it. */
#pragma once

#include <gio/gio.h>

#define RUSH_TYPE_RECORD_MODEL (rush_record_model_get_type ())
G_DECLARE_FINAL_TYPE (RushRecordModel, rush_record_model, RUSH, RECORD_MODEL, GObject)

/* Makes the model list @records from @first on, and takes a reference to each. Records are compared
 * by address, so the rows before the first difference and after the last one stay as they are. */
void rush_record_model_set (RushRecordModel *self, const GPtrArray *records, guint first);

/* Returns the record that @item, an item of such a model, holds. The item owns the record. */
gconstpointer rush_record_item_get (gpointer item);
