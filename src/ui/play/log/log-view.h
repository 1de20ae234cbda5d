/* The log, with its newest entry at the bottom. Only the entries in view have widgets, so a step
 * costs the same however long the log is. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/log.h"

#define RUSH_TYPE_LOG_VIEW (rush_log_view_get_type ())
G_DECLARE_FINAL_TYPE (RushLogView, rush_log_view, RUSH, LOG_VIEW, GtkWidget)

/* Goes to the end if @log has changed, and marks the entries that are new. */
void rush_log_view_set_log (RushLogView *self, const RushLogEntry *log);
