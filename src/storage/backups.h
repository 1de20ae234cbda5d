/* Earlier versions of each campaign, kept in the user's data folder under the campaign's id. */
#pragma once

#include <glib.h>

/* Only routine backups are thinned out with age. */
typedef enum
{
  RUSH_BACKUP_ROUTINE,
  RUSH_BACKUP_UPGRADE,   /* The file as it was before it was rewritten in a newer format */
  RUSH_BACKUP_DISPLACED, /* A version that held more than the one which took its place */
  RUSH_BACKUP_RESCUE,    /* Play that could not be saved. A newer rescue replaces it */
} RushBackupKind;

typedef struct
{
  char *path;
  GDateTime *time; /* Local */
  RushBackupKind kind;
  char *name; /* Of the file that it is a version of, spelled as an id; "" if that is not known */
} RushBackup;

/* The functions below take a campaign's @id and the @path of its file, which need not exist. Copies
 * of a file share its id, so each file name has its own rhythm of backups and its own thinning. */

/* Returns a list that owns the campaign's RushBackup, newest first. */
GPtrArray *rush_backups_list (const char *id);

/* Returns the latest backup of the file at @path that is not a displaced one, or NULL. */
const RushBackup *rush_backups_find_latest (const GPtrArray *backups, const char *path);

/* Returns whether the latest backup is more than ten minutes older than @now. */
gboolean rush_backups_are_due (const char *id, const char *path, GDateTime *now);

/* Keeps @bytes, and returns the backup's path, which the caller frees. If a routine backup would
 * repeat the latest, the latest is returned instead. */
char *rush_backups_add (const char *id, const char *path, GBytes *bytes, RushBackupKind kind,
                        GDateTime *now, GError **error);

/* Deletes the rescue, once its play is safe in a file. */
void rush_backups_drop_rescue (const char *id, const char *path);

/* Returns what sets @self apart from a routine backup of the file at @path, or NULL. The caller
 * frees it. */
char *rush_backup_describe (const RushBackup *self, const char *path);

/* A file that is damaged or gone cannot tell its id, so each backup notes it. Returns the id last
 * noted for @path, or NULL. */
char *rush_backups_recall_id (const char *path);

/* Returns the id for a file that has none. It names the folder in which a campaign of format 1 at
 * @path has its backups. */
char *rush_backups_id_from_path (const char *path);
