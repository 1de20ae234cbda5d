/* Calls back once a file or a folder has stopped changing for a moment. */
#pragma once

#include <glib.h>

typedef struct RushWatch RushWatch;
typedef void (*RushWatchFunc) (gpointer data);

/* Starts once the default main context is idle, which keeps it off the way to the first frame, and
 * then calls back once in case of a change meanwhile. */
RushWatch *rush_watch_new (const char *path, gboolean is_folder, RushWatchFunc func, gpointer data);
void rush_watch_free (RushWatch *self);
