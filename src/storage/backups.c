#include "storage/backups.h"

#include <glib/gstdio.h>
#include <string.h>

#include "rules/record/record.h"
#include "rules/words.h"
#include "storage/files.h"

#define INTERVAL (10 * G_TIME_SPAN_MINUTE)
#define ALWAYS_KEPT 3
#define NAME_LENGTH 40

/* Of the backups up to an age, the first in each stretch of time stays. The stretches are fixed on
 * the calendar and each divides the next, so a backup lives on to serve the next age. */
static const struct
{
  GTimeSpan age;
  GTimeSpan stretch;
} ages[] = {
  { G_TIME_SPAN_HOUR, INTERVAL },           { G_TIME_SPAN_DAY, 2 * G_TIME_SPAN_HOUR },
  { 7 * G_TIME_SPAN_DAY, G_TIME_SPAN_DAY }, { 56 * G_TIME_SPAN_DAY, 7 * G_TIME_SPAN_DAY },
  { G_MAXINT64, 56 * G_TIME_SPAN_DAY },
};

/* Named for the referee to find, and told apart from others of that name by the whole path. */
static char *
backup_folder (const char *campaign_path)
{
  g_autofree char *resolved = rush_file_resolve (campaign_path);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, resolved, -1);
  g_autofree char *base = g_path_get_basename (resolved);
  g_autofree char *id = rush_text_to_id (base);
  g_autofree char *short_id = g_utf8_substring (id, 0, MIN (g_utf8_strlen (id, -1), NAME_LENGTH));
  g_autofree char *name = g_strdup_printf ("backups/%s-%.12s", short_id, hash);

  return rush_data_path (name);
}

static void
backup_free (RushBackup *self)
{
  g_free (self->path);
  g_date_time_unref (self->time);
  g_free (self);
}

GPtrArray *
rush_backups_list (const char *campaign_path)
{
  g_autofree char *folder = backup_folder (campaign_path);
  g_auto (GStrv) paths = rush_file_list_xml (folder);
  GPtrArray *backups = g_ptr_array_new_with_free_func ((GDestroyNotify) backup_free);

  for (guint i = g_strv_length (paths); i > 0; i--)
    {
      g_autofree char *name = g_path_get_basename (paths[i - 1]);
      g_autofree char *stamp = g_strndup (name, strlen (name) - strlen (".xml"));
      g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (stamp, NULL);
      RushBackup *backup;

      if (time == NULL)
        continue;
      backup = g_new (RushBackup, 1);
      *backup = (RushBackup){ g_strdup (paths[i - 1]), g_date_time_to_local (time) };
      g_ptr_array_add (backups, backup);
    }
  return backups;
}

/* A backup from the future, left by a wrong clock, does not count. */
gboolean
rush_backups_are_due (const char *campaign_path, GDateTime *now)
{
  g_autoptr (GPtrArray) backups = rush_backups_list (campaign_path);

  RUSH_EACH (const RushBackup, backup, backups)
    if (ABS (g_date_time_difference (now, backup->time)) <= INTERVAL)
      return FALSE;
  return TRUE;
}

static gboolean
share_a_stretch (const RushBackup *backup, const RushBackup *older, GDateTime *now)
{
  GTimeSpan age = g_date_time_difference (now, backup->time);
  gint64 seconds;
  guint i = 0;

  while (age > ages[i].age)
    i++;
  seconds = ages[i].stretch / G_TIME_SPAN_SECOND;
  return g_date_time_to_unix (backup->time) / seconds
         == g_date_time_to_unix (older->time) / seconds;
}

static void
thin_out (const char *campaign_path, GDateTime *now)
{
  g_autoptr (GPtrArray) backups = rush_backups_list (campaign_path);

  for (guint i = ALWAYS_KEPT; i + 1 < backups->len; i++)
    {
      const RushBackup *backup = backups->pdata[i];

      if (share_a_stretch (backup, backups->pdata[i + 1], now))
        g_unlink (backup->path);
    }
}

static gboolean
is_newest (const char *campaign_path, GBytes *bytes)
{
  g_autoptr (GPtrArray) backups = rush_backups_list (campaign_path);
  const RushBackup *newest = backups->len > 0 ? backups->pdata[0] : NULL;
  g_autoptr (GBytes) kept = NULL;

  if (newest != NULL)
    kept = rush_file_read (newest->path, g_bytes_get_size (bytes), NULL);
  return kept != NULL && g_bytes_equal (kept, bytes);
}

gboolean
rush_backups_add (const char *campaign_path, GBytes *bytes, GDateTime *now, GError **error)
{
  g_autofree char *folder = backup_folder (campaign_path);
  g_autoptr (GDateTime) utc = g_date_time_to_utc (now);
  g_autofree char *name = g_date_time_format (utc, "%Y-%m-%dT%H%M%S.%fZ.xml");
  g_autofree char *path = g_build_filename (folder, name, NULL);

  if (is_newest (campaign_path, bytes))
    return TRUE;
  if (!rush_file_make_folder (path, error) || !rush_file_write (path, bytes, error))
    return FALSE;

  thin_out (campaign_path, now);
  return TRUE;
}
