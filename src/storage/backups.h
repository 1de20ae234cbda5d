/* Earlier versions of each campaign, kept in the user's data folder and thinned out with age. */
#pragma once

#include <glib.h>

typedef struct
{
  char *path;
  GDateTime *time; /* Local */
} RushBackup;

/* The RushBackup of the campaign at @campaign_path, newest first. That file need not be there. */
GPtrArray *rush_backups_list (const char *campaign_path);

/* Whether the newest is more than ten minutes older than @now. */
gboolean rush_backups_are_due (const char *campaign_path, GDateTime *now);

/* Keeps @bytes, unless the newest is the same. */
gboolean rush_backups_add (const char *campaign_path, GBytes *bytes, GDateTime *now,
                           GError **error);
