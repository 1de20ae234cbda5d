/* A watch calls back once a file or a folder has stopped changing for a moment. */
#pragma once

#include <glib.h>

typedef struct RushWatch RushWatch;
typedef void (*RushWatchFunc) (gpointer data);

/* Starts watching once the default main context is idle, so as not to delay the first frame. It
 * then calls back once, in case there was a change meanwhile. */
RushWatch *rush_watch_new (const char *path, gboolean is_folder, RushWatchFunc func, gpointer data);
void rush_watch_free (RushWatch *self);
