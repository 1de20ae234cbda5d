/* The log view lists the entries of a log, with the newest at the bottom. */
#pragma once

#include <adwaita.h>

#include "campaign/log.h"

#define RUSH_TYPE_LOG_VIEW (rush_log_view_get_type ())
G_DECLARE_FINAL_TYPE (RushLogView, rush_log_view, RUSH, LOG_VIEW, AdwBin)

/* Shows @log. If it has changed, the view scrolls to the end and marks the new entries. */
void rush_log_view_set_log (RushLogView *self, const RushLogEntry *log);
