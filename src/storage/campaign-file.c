#include "storage/campaign-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/backups.h"
#include "storage/campaign-xml.h"
#include "storage/carried.h"
#include "storage/files.h"

#define LOCK_PAUSE (2 * G_TIME_SPAN_MILLISECOND)
#define LOCK_PATIENCE (5 * G_TIME_SPAN_SECOND)

struct RushCampaignFile
{
  char *path;

  /* The contents themselves: times and sizes can miss a change, or see one in a mere touch. */
  GBytes *known;
  char *id; /* Of the campaign in those contents */
  RushBackupKind
      owed; /* The backup that they need before they are replaced, unless it is routine */
  RushCampaignWriter *writer;
};

RushCampaignFile *
rush_campaign_file_new (const char *path)
{
  RushCampaignFile *self = g_new0 (RushCampaignFile, 1);

  self->path = g_strdup (path);
  self->writer = rush_campaign_writer_new ();
  return self;
}

RushCampaignFile *
rush_campaign_file_new_unused (const char *title)
{
  g_autofree char *folder = rush_data_path ("campaigns");
  g_autofree char *name = g_strdelimit (g_strdup (title), G_DIR_SEPARATOR_S, '-');
  g_autofree char *path = rush_file_unused_path (folder, name, RUSH_CAMPAIGN_SUFFIX);

  return rush_campaign_file_new (path);
}

void
rush_campaign_file_free (RushCampaignFile *self)
{
  g_clear_pointer (&self->known, g_bytes_unref);
  rush_campaign_writer_free (self->writer);
  g_free (self->id);
  g_free (self->path);
  g_free (self);
}

const char *
rush_campaign_file_path (const RushCampaignFile *self)
{
  return self->path;
}

GBytes *
rush_campaign_file_contents (const RushCampaignFile *self)
{
  return self->known;
}

void
rush_campaign_file_set_path (RushCampaignFile *self, const char *path)
{
  rush_set_text (&self->path, path);
}

gboolean
rush_path_is_campaign (const char *path)
{
  const char *suffix = strrchr (path, '.');

  return suffix != NULL
         && (g_ascii_strcasecmp (suffix, RUSH_CAMPAIGN_SUFFIX) == 0
             || g_ascii_strcasecmp (suffix, ".xml") == 0);
}

/* Returns the id in the file, or NULL if the file is gone or does not start as a campaign. */
static char *
read_id (const char *path)
{
  g_autoptr (GBytes) bytes = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                 ? rush_file_read (path, RUSH_MAX_CAMPAIGN_SIZE, NULL)
                                 : NULL;
  g_autoptr (RushCampaign) start = bytes != NULL ? rush_campaign_peek_xml_start (bytes) : NULL;

  if (start == NULL)
    return NULL;
  return start->id != NULL ? g_strdup (start->id) : rush_backups_id_from_path (path);
}

char *
rush_campaign_id_at (const char *path)
{
  char *id = read_id (path);

  if (id == NULL)
    id = rush_backups_recall_id (path);
  return id != NULL ? id : rush_backups_id_from_path (path);
}

static void
remember (RushCampaignFile *self, GBytes *bytes, const char *id, RushBackupKind owed)
{
  g_clear_pointer (&self->known, g_bytes_unref);
  self->known = g_bytes_ref (bytes);
  rush_set_text (&self->id, id);
  self->owed = owed;
}

RushCampaign *
rush_campaign_file_load (RushCampaignFile *self, RushRulebook *book, GError **error)
{
  g_autoptr (GBytes) bytes = rush_file_read (self->path, RUSH_MAX_CAMPAIGN_SIZE, error);
  RushCampaign *campaign = NULL;
  g_autofree char *changes = NULL;
  RushBackupKind owed;

  if (bytes != NULL)
    campaign = rush_campaign_from_xml (bytes, self->path, book, error);
  if (campaign == NULL)
    return NULL;

  /* The next save replaces the carried entries with those in force. */
  changes = rush_carried_describe_changes (campaign);
  owed = changes != NULL ? RUSH_BACKUP_DISPLACED : RUSH_BACKUP_ROUTINE;
  if (campaign->id == NULL)
    {
      campaign->id = rush_backups_id_from_path (self->path);
      owed = RUSH_BACKUP_UPGRADE;
    }
  remember (self, bytes, campaign->id, owed);
  return campaign;
}

gboolean
rush_campaign_file_is_gone (const RushCampaignFile *self)
{
  return self->known != NULL && !g_file_test (self->path, G_FILE_TEST_EXISTS);
}

/* An open file is known by its contents. Of any other, only the id is left to go by. */
static gboolean
is_same_campaign (const RushCampaignFile *self, const char *id, const char *path)
{
  g_autofree char *other_id = NULL;

  if (!rush_path_is_campaign (path) || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  if (self->known != NULL)
    return rush_file_holds (path, self->known);
  other_id = id != NULL ? read_id (path) : NULL;
  return other_id != NULL && g_str_equal (other_id, id);
}

char *
rush_campaign_file_find_renamed (const RushCampaignFile *self)
{
  g_autofree char *target = rush_file_resolve (self->path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *id = rush_backups_recall_id (self->path);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  g_autofree char *found = NULL;
  const char *name;

  while (files != NULL && (name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (*name == '.' || !is_same_campaign (self, id, path))
        continue;
      if (found != NULL)
        return NULL;
      found = g_steal_pointer (&path);
    }
  return g_steal_pointer (&found);
}

void
rush_campaign_file_delete (const RushCampaignFile *self)
{
  if (self->known != NULL && rush_file_holds (self->path, self->known))
    g_unlink (self->path);
}

static gboolean
add_backup (const char *id, const char *path, GBytes *bytes, RushBackupKind kind, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *backup = rush_backups_add (id, path, bytes, kind, now, error);

  return backup != NULL;
}

/* Leaves @bytes NULL if there is no file. */
static gboolean
read_present (const RushCampaignFile *self, GBytes **bytes, GError **error)
{
  /* Opening a named pipe would wait for ever. */
  if (!g_file_test (self->path, G_FILE_TEST_IS_REGULAR))
    return !g_file_test (self->path, G_FILE_TEST_EXISTS)
           || rush_file_fail (error, self->path, EEXIST);

  *bytes = rush_file_read (self->path, RUSH_MAX_CAMPAIGN_SIZE, error);
  return *bytes != NULL;
}

gboolean
rush_campaign_file_claim (RushCampaignFile *self, const char *id, GError **error)
{
  g_autoptr (GBytes) present = NULL;

  if (!read_present (self, &present, error))
    return FALSE;
  if (present == NULL)
    return TRUE;
  if (!add_backup (id, self->path, present, RUSH_BACKUP_DISPLACED, error))
    return FALSE;
  remember (self, present, NULL, RUSH_BACKUP_ROUTINE);
  return TRUE;
}

static gboolean
check_unchanged (const RushCampaignFile *self, GError **error)
{
  g_autofree char *name = g_filename_display_name (self->path);
  g_autoptr (GBytes) present = NULL;

  if (!read_present (self, &present, error))
    return FALSE;
  if (present == NULL || (self->known != NULL && g_bytes_equal (present, self->known)))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
               self->known != NULL ? _ ("%s was changed by another program, and is left as it is")
                                   : _ ("%s exists already, and is left as it is"),
               name);
  return FALSE;
}

gboolean
rush_campaign_file_has_changed (const RushCampaignFile *self)
{
  g_autoptr (GError) error = NULL;

  return !check_unchanged (self, &error)
         && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

/* Keeps another Rushlight from saving between the check and the rename. The lock is on the folder,
 * which outlasts the file. A file system without locks goes without. */
static gboolean
lock_folder (int folder, const char *path, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE;

  while (folder >= 0 && flock (folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    {
      if (g_get_monotonic_time () > deadline)
        return rush_file_fail (error, path, EBUSY);
      g_usleep (LOCK_PAUSE);
    }
  return TRUE;
}

static gboolean
replace (const RushCampaignFile *self, GBytes *bytes, GError **error)
{
  g_autofree char *target = rush_file_resolve (self->path);
  g_autofree char *folder_path = g_path_get_dirname (target);
  int folder = open (folder_path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  gboolean done = lock_folder (folder, self->path, error) && check_unchanged (self, error)
                  && rush_file_write (self->path, bytes, error);

  if (folder >= 0)
    close (folder);
  return done;
}

/* Any other folder that is missing may be a drive that is unplugged. */
static gboolean
make_own_folder (const RushCampaignFile *self, GError **error)
{
  g_autofree char *own = rush_data_path ("campaigns");
  g_autofree char *folder = g_path_get_dirname (self->path);

  return !g_str_equal (folder, own) || rush_file_make_folder (self->path, error);
}

static gboolean
make_owed_backup (RushCampaignFile *self, GError **error)
{
  if (self->owed != RUSH_BACKUP_ROUTINE
      && !add_backup (self->id, self->path, self->known, self->owed, error))
    {
      g_prefix_error_literal (
          error,
          _ ("The campaign needs a backup before it is rewritten, and none could be made. "));
      return FALSE;
    }
  self->owed = RUSH_BACKUP_ROUTINE;
  return TRUE;
}

gboolean
rush_campaign_file_save (RushCampaignFile *self, const RushCampaign *campaign, GError **error)
{
  g_autoptr (GBytes) bytes = rush_campaign_writer_write (self->writer, campaign, error);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  if (bytes == NULL || !make_own_folder (self, error) || !make_owed_backup (self, error)
      || !replace (self, bytes, error))
    return FALSE;

  /* After the save, which has first claim on the disk, but of the version before it. */
  if (self->id != NULL && rush_backups_are_due (self->id, self->path, now))
    rush_campaign_file_back_up (self);
  remember (self, bytes, campaign->id, RUSH_BACKUP_ROUTINE);
  return TRUE;
}

/* The campaign itself is safe, so a backup that fails holds nothing up. */
void
rush_campaign_file_back_up (const RushCampaignFile *self)
{
  g_autoptr (GError) error = NULL;

  if (self->id != NULL
      && !add_backup (self->id, self->path, self->known, RUSH_BACKUP_ROUTINE, &error))
    g_message (_ ("No backup could be made: %s"), error->message);
}

gboolean
rush_campaign_file_keep (const RushCampaignFile *self, GError **error)
{
  return self->id == NULL
         || add_backup (self->id, self->path, self->known, RUSH_BACKUP_DISPLACED, error);
}
