#include "storage/backups.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "base/record/record.h"
#include "base/words.h"
#include "storage/files.h"

#define INTERVAL (10 * G_TIME_SPAN_MINUTE)
#define ALWAYS_KEPT 3
#define NAME_LENGTH 40
#define ID_LENGTH 60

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

/* A backup is named TIME_NAME_KIND.xml. Those of format 1 have the time alone. */
static const char *const kind_names[] = { "routine", "upgrade", "displaced", "rescue" };

/* The result is safe in a file's name, whatever @text holds. */
static char *
to_short_id (const char *text, int most)
{
  g_autofree char *id = rush_text_to_id (text);

  return g_utf8_substring (id, 0, MIN (g_utf8_strlen (id, -1), most));
}

/* The ending is left off, so that a file keeps its backups when only that changes. */
static char *
name_of (const char *path)
{
  g_autofree char *title = rush_file_title (path);

  return to_short_id (title, NAME_LENGTH);
}

static char *
backup_folder (const char *id)
{
  g_autofree char *safe = to_short_id (id, ID_LENGTH);
  g_autofree char *name = g_build_filename ("backups", *safe != '\0' ? safe : "-", NULL);

  return rush_data_path (name);
}

char *
rush_backups_id_from_path (const char *path)
{
  g_autofree char *resolved = rush_file_resolve (path);
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, resolved, -1);
  g_autofree char *base = g_path_get_basename (resolved);
  g_autofree char *name = to_short_id (base, NAME_LENGTH);

  return g_strdup_printf ("%s-%.12s", name, hash);
}

static char *
note_path (const char *path)
{
  g_autofree char *key = rush_backups_id_from_path (path);
  g_autofree char *name = g_build_filename ("backups", "paths", key, NULL);

  return rush_data_path (name);
}

char *
rush_backups_recall_id (const char *path)
{
  g_autofree char *note = note_path (path);
  char *id = NULL;

  g_file_get_contents (note, &id, NULL, NULL);
  return id;
}

static void
note_id (const char *id, const char *path)
{
  g_autofree char *noted = rush_backups_recall_id (path);
  g_autofree char *note = note_path (path);

  if (g_strcmp0 (noted, id) != 0 && rush_file_make_folder (note, NULL))
    g_file_set_contents (note, id, -1, NULL);
}

static void
backup_free (RushBackup *self)
{
  g_free (self->path);
  g_free (self->name);
  g_date_time_unref (self->time);
  g_free (self);
}

/* Returns NULL if the file is not named as a backup. */
static RushBackup *
backup_new (const char *path)
{
  g_autofree char *title = rush_file_title (path);
  g_auto (GStrv) parts = g_strsplit (title, "_", 3);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (parts[0], NULL);
  gboolean has_name = g_strv_length (parts) == 3;
  RushBackup *self;

  if (time == NULL)
    return NULL;
  self = g_new (RushBackup, 1);
  *self = (RushBackup){ g_strdup (path), g_date_time_to_local (time), RUSH_BACKUP_ROUTINE,
                        g_strdup (has_name ? parts[1] : "") };
  for (guint kind = 0; has_name && kind < G_N_ELEMENTS (kind_names); kind++)
    if (g_str_equal (parts[2], kind_names[kind]))
      self->kind = kind;
  return self;
}

GPtrArray *
rush_backups_list (const char *id)
{
  g_autofree char *folder = backup_folder (id);
  g_auto (GStrv) paths = rush_file_list_xml (folder);
  GPtrArray *backups = g_ptr_array_new_with_free_func ((GDestroyNotify) backup_free);

  for (guint i = g_strv_length (paths); i > 0; i--)
    {
      RushBackup *backup = backup_new (paths[i - 1]);

      if (backup != NULL)
        g_ptr_array_add (backups, backup);
    }
  return backups;
}

static gboolean
is_named (const RushBackup *backup, const char *name)
{
  return *backup->name == '\0' || g_str_equal (backup->name, name);
}

const RushBackup *
rush_backups_find_latest (const GPtrArray *backups, const char *path)
{
  g_autofree char *name = name_of (path);
  const RushBackup *latest = NULL;

  /* A rescue is ahead of its file, even if the file was backed up after it. */
  RUSH_EACH (const RushBackup, backup, backups)
    if (is_named (backup, name) && backup->kind == RUSH_BACKUP_RESCUE)
      return backup;
    else if (is_named (backup, name) && backup->kind != RUSH_BACKUP_DISPLACED && latest == NULL)
      latest = backup;
  return latest;
}

char *
rush_backup_describe (const RushBackup *self, const char *path)
{
  g_autofree char *name = name_of (path);

  if (self->kind == RUSH_BACKUP_UPGRADE)
    return g_strdup (_ ("Before the upgrade of its format"));
  if (self->kind == RUSH_BACKUP_DISPLACED)
    return g_strdup (_ ("Kept when another version replaced it"));
  if (self->kind == RUSH_BACKUP_RESCUE)
    return g_strdup (_ ("Play that could not be saved"));
  return is_named (self, name) ? NULL : g_strdup_printf (_ ("From the file “%s”"), self->name);
}

/* A backup from the future, left by a wrong clock, does not count. */
gboolean
rush_backups_are_due (const char *id, const char *path, GDateTime *now)
{
  g_autoptr (GPtrArray) backups = rush_backups_list (id);
  g_autofree char *name = name_of (path);

  RUSH_EACH (const RushBackup, backup, backups)
    if (is_named (backup, name) && backup->kind <= RUSH_BACKUP_UPGRADE
        && ABS (g_date_time_difference (now, backup->time)) <= INTERVAL)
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

/* Lists the @backups of that @kind and of the file at @path, without owning them. */
static GPtrArray *
select_backups (const GPtrArray *backups, const char *path, RushBackupKind kind)
{
  g_autofree char *name = name_of (path);
  GPtrArray *selected = g_ptr_array_new ();

  RUSH_EACH (RushBackup, backup, backups)
    if (backup->kind == kind && is_named (backup, name))
      g_ptr_array_add (selected, backup);
  return selected;
}

static void
thin_out (const char *id, const char *path, GDateTime *now)
{
  g_autoptr (GPtrArray) backups = rush_backups_list (id);
  g_autoptr (GPtrArray) routine = select_backups (backups, path, RUSH_BACKUP_ROUTINE);

  for (guint i = ALWAYS_KEPT; i + 1 < routine->len; i++)
    {
      const RushBackup *backup = routine->pdata[i];

      if (share_a_stretch (backup, routine->pdata[i + 1], now))
        g_unlink (backup->path);
    }
}

static void
delete_rescues (const GPtrArray *backups, const char *path)
{
  g_autoptr (GPtrArray) rescues = select_backups (backups, path, RUSH_BACKUP_RESCUE);

  RUSH_EACH (const RushBackup, rescue, rescues)
    g_unlink (rescue->path);
}

void
rush_backups_drop_rescue (const char *id, const char *path)
{
  g_autoptr (GPtrArray) backups = rush_backups_list (id);

  delete_rescues (backups, path);
}

char *
rush_backups_add (const char *id, const char *path, GBytes *bytes, RushBackupKind kind,
                  GDateTime *now, GError **error)
{
  g_autoptr (GPtrArray) older = rush_backups_list (id);
  const RushBackup *latest = rush_backups_find_latest (older, path);
  g_autoptr (GDateTime) utc = g_date_time_to_utc (now);
  g_autofree char *time = g_date_time_format (utc, "%Y-%m-%dT%H%M%S.%fZ");
  g_autofree char *folder = backup_folder (id);
  g_autofree char *name = name_of (path);
  g_autofree char *target =
      g_strdup_printf ("%s/%s_%s_%s.xml", folder, time, name, kind_names[kind]);

  note_id (id, path);
  if (kind == RUSH_BACKUP_ROUTINE && latest != NULL && latest->kind != RUSH_BACKUP_RESCUE
      && rush_file_holds (latest->path, bytes))
    return g_strdup (latest->path);
  if (!rush_file_make_folder (target, error) || !rush_file_write (target, bytes, error))
    return NULL;

  if (kind == RUSH_BACKUP_RESCUE)
    delete_rescues (older, path);
  thin_out (id, path, now);
  return g_steal_pointer (&target);
}
