#include "storage/campaign-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/backups.h"
#include "storage/campaign-xml.h"
#include "storage/files.h"

#define LOCK_PAUSE (2 * G_TIME_SPAN_MILLISECOND)
#define LOCK_PATIENCE (5 * G_TIME_SPAN_SECOND)

struct RushCampaignFile
{
  char *path;

  /* The contents themselves: times and sizes can miss a change, or see one in a mere touch. */
  GBytes *known;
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
  g_autofree char *path = rush_file_unused_path (folder, name, ".xml");

  return rush_campaign_file_new (path);
}

void
rush_campaign_file_free (RushCampaignFile *self)
{
  g_clear_pointer (&self->known, g_bytes_unref);
  rush_campaign_writer_free (self->writer);
  g_free (self->path);
  g_free (self);
}

const char *
rush_campaign_file_path (const RushCampaignFile *self)
{
  return self->path;
}

char *
rush_campaign_title (const char *path)
{
  char *title = g_filename_display_basename (path);
  char *dot = strrchr (title, '.');

  if (dot != NULL && dot != title)
    *dot = '\0';
  return title;
}

static void
remember (RushCampaignFile *self, GBytes *bytes)
{
  g_clear_pointer (&self->known, g_bytes_unref);
  self->known = g_bytes_ref (bytes);
}

RushCampaign *
rush_campaign_file_load (RushCampaignFile *self, RushRulebook *book, GError **error)
{
  g_autoptr (GBytes) bytes = rush_file_read (self->path, RUSH_MAX_CAMPAIGN_SIZE, error);
  RushCampaign *campaign = NULL;

  if (bytes != NULL)
    campaign = rush_campaign_from_xml (bytes, self->path, book, error);
  if (campaign != NULL)
    remember (self, bytes);
  return campaign;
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
rush_campaign_file_claim (RushCampaignFile *self, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GBytes) present = NULL;

  if (!read_present (self, &present, error))
    return FALSE;
  if (present == NULL)
    return TRUE;
  if (!rush_backups_add (self->path, present, now, error))
    return FALSE;
  remember (self, present);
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

gboolean
rush_campaign_file_save (RushCampaignFile *self, const RushCampaign *campaign, GError **error)
{
  g_autoptr (GBytes) bytes = rush_campaign_writer_write (self->writer, campaign, error);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  if (bytes == NULL || !make_own_folder (self, error) || !replace (self, bytes, error))
    return FALSE;

  /* After the save, which has first claim on the disk, but of the version before it. */
  if (self->known != NULL && rush_backups_are_due (self->path, now))
    rush_campaign_file_back_up (self);
  remember (self, bytes);
  return TRUE;
}

/* The campaign itself is safe, so a backup that fails holds nothing up. */
void
rush_campaign_file_back_up (const RushCampaignFile *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autoptr (GError) error = NULL;

  if (self->known != NULL && !rush_backups_add (self->path, self->known, now, &error))
    g_message (_ ("No backup could be made: %s"), error->message);
}
