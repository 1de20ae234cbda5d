#pragma once

#include <gtk/gtk.h>

#include "campaign/log.h"

/* An entry with its working. A click on a table's roll goes to that row. */
GtkWidget *rush_log_row_new (const RushLogEntry *entry);
const RushLogEntry *rush_log_row_get_entry (GtkWidget *row);
