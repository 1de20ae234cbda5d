/* A log row shows one entry, with its breakdown under it. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/log.h"

#define RUSH_TYPE_LOG_ROW (rush_log_row_get_type ())
G_DECLARE_FINAL_TYPE (RushLogRow, rush_log_row, RUSH, LOG_ROW, GtkGrid)

void rush_log_row_show (RushLogRow *self, const RushLogEntry *entry);
