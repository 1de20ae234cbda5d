/* Keeps a document and its file in step. The disk work runs on a thread, one job at a time. */
#include "storage/document-private.h"

#include <glib/gi18n.h>

#include "storage/backups.h"
#include "storage/files.h"
#include "storage/lost-play.h"

#define SAVE_DELAY_MS 250
#define RETRY_DELAY_MS 2000

/* Saves the campaign, or else reads the file again if it has changed. */
struct RushDiskJob
{
  RushCampaignFile *file;
  RushCampaign *campaign;
  RushCampaign *opened; /* What the file held, if it has yet to be compared with its backups */
  gboolean saves;
  RushCampaignFile *rescue; /* Made when a save first fails */
  gboolean is_rescued;
  GThread *thread;
  GSource *done;

  char *renamed; /* The file's new path. The job has then done nothing else */
  gboolean was_gone;
  gboolean conflict; /* The file holds something else */
  RushCampaignFile *reread;
  RushCampaign *found;
  char *lost_play; /* The backup that keeps what the file has lost */
  GError *error;
};

static void start_timer (RushDocument *self);

static void
job_free (RushDiskJob *job)
{
  g_clear_pointer (&job->campaign, rush_record_unref);
  g_clear_pointer (&job->opened, rush_record_unref);
  g_clear_pointer (&job->rescue, rush_campaign_file_free);
  g_clear_pointer (&job->reread, rush_campaign_file_free);
  g_clear_pointer (&job->found, rush_record_unref);
  g_free (job->renamed);
  g_free (job->lost_play);
  g_clear_error (&job->error);
  g_source_destroy (job->done);
  g_source_unref (job->done);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushDiskJob, job_free)

static RushCampaignFile *
kept_file_new (const RushCampaignFile *file)
{
  g_autofree char *title = rush_file_title (rush_campaign_file_path (file));
  g_autofree char *name = g_strdup_printf (_ ("%s (kept)"), title);

  return rush_campaign_file_new_unused (name);
}

/* At logout no handler runs, so the copy cannot wait for the program to quit. It is among the
 * backups too, which is where the next start looks for play that the file lacks. */
static gboolean
write_rescue (RushDiskJob *job)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();

  if (job->rescue == NULL)
    job->rescue = kept_file_new (job->file);
  if (!rush_campaign_file_save (job->rescue, job->campaign, NULL))
    return FALSE;
  g_free (rush_backups_add (job->campaign->id, rush_campaign_file_path (job->file),
                            rush_campaign_file_contents (job->rescue), RUSH_BACKUP_RESCUE, now,
                            NULL));
  return TRUE;
}

static void
save (RushDiskJob *job)
{
  if (rush_campaign_file_save (job->file, job->campaign, &job->error))
    return;
  job->conflict = g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  job->is_rescued = job->is_rescued || write_rescue (job);
}

/* The new version is not taken unless what it lacks of ours has been kept. */
static void
reread (RushDiskJob *job)
{
  g_autoptr (GError) error = NULL;

  job->conflict = TRUE;
  rush_campaign_file_back_up (job->file);
  job->reread = rush_campaign_file_new (rush_campaign_file_path (job->file));
  job->found = rush_campaign_file_load (job->reread, job->campaign->rules.book, NULL);
  if (job->found != NULL && job->lost_play == NULL)
    job->lost_play = rush_lost_play_since (job->reread, job->found,
                                           rush_campaign_file_contents (job->file), &error);
  if (error != NULL)
    g_clear_pointer (&job->found, rush_record_unref);
}

static gpointer
run_job (gpointer data)
{
  RushDiskJob *job = data;

  if (job->opened != NULL)
    job->lost_play = rush_lost_play_in_backups (job->file, job->opened);

  job->was_gone = rush_campaign_file_is_gone (job->file);
  job->renamed = job->was_gone ? rush_campaign_file_find_renamed (job->file) : NULL;
  if (job->renamed == NULL)
    {
      job->saves = job->saves || job->was_gone;
      if (job->saves)
        save (job);
      else if (rush_campaign_file_has_changed (job->file))
        reread (job);
    }

  g_source_attach (job->done, NULL);
  return NULL;
}

/* Waits for the job, if there is one, and takes the rescue copy back from it. */
static RushDiskJob *
join_job (RushDocument *self)
{
  RushDiskJob *job = g_steal_pointer (&self->job);

  if (job == NULL)
    return NULL;
  g_thread_join (job->thread);
  self->rescue = g_steal_pointer (&job->rescue);
  if (job->error != NULL)
    {
      rush_record_unref (self->unsavable);
      self->unsavable = rush_record_ref (job->campaign);
      self->is_rescued = job->is_rescued;
    }
  return job;
}

static void
set_state (RushDocument *self, RushSaveState state, const char *message)
{
  self->save_state = state;
  if (g_strcmp0 (message, self->save_error) != 0)
    {
      rush_set_text (&self->save_error, message);
      g_object_notify (G_OBJECT (self), "save-error");
    }
}

void
rush_autosave_check (RushDocument *self)
{
  self->suspect = TRUE;
  start_timer (self);
}

static void
watch_file (RushDocument *self)
{
  const char *path = rush_campaign_file_path (self->file);

  g_clear_pointer (&self->file_watch, rush_watch_free);
  self->file_watch = rush_watch_new (path, FALSE, (RushWatchFunc) rush_autosave_check, self);
  g_free (self->title);
  self->title = rush_file_title (path);
  g_object_notify (G_OBJECT (self), "path");
  g_object_notify (G_OBJECT (self), "title");
}

static void
set_file (RushDocument *self, RushCampaignFile *file)
{
  rush_autosave_stop (self);
  self->file = file;
  watch_file (self);
}

/* The rescue copy goes once the play is safe in the campaign's own file again. */
static void
end_rescue (RushDocument *self)
{
  if (self->unsavable != NULL)
    rush_backups_drop_rescue (self->unsavable->id, rush_campaign_file_path (self->file));
  if (self->rescue != NULL)
    rush_campaign_file_delete (self->rescue);
  g_clear_pointer (&self->rescue, rush_campaign_file_free);
  g_clear_pointer (&self->unsavable, rush_record_unref);
  self->is_rescued = FALSE;
}

void
rush_autosave_use (RushDocument *self, RushCampaignFile *file)
{
  G_GNUC_UNUSED g_autoptr (RushDiskJob) job = join_job (self);

  end_rescue (self);
  self->unsaved = FALSE;
  set_file (self, file);
  set_state (self, RUSH_SAVE_DONE, NULL);
}

/* Leaves the file to whatever is in it, and carries on in the data folder. */
static gboolean
move_aside (RushDocument *self, gboolean conflict)
{
  g_autofree char *name = NULL;
  g_autofree char *notice = NULL;

  if (self->rescue == NULL)
    self->rescue = kept_file_new (self->file);
  if (!rush_campaign_file_save (self->rescue, rush_document_get_campaign (self), NULL))
    return FALSE;

  name = g_filename_display_name (rush_campaign_file_path (self->rescue));
  notice = g_strdup_printf (conflict ? _ ("Another program changed “%s”, which is left as it is. "
                                          "Your version carries on in %s")
                                     : _ ("“%s” could not be saved. It carries on in %s"),
                            self->title, name);
  rush_autosave_use (self, g_steal_pointer (&self->rescue));
  g_signal_emit_by_name (self, "notice", notice);
  return TRUE;
}

static void
take_reread (RushDocument *self, RushDiskJob *job)
{
  g_autofree char *notice =
      g_strdup_printf (_ ("Another program changed “%s”, so it was opened again"), self->title);

  rush_campaign_file_free (self->file);
  self->file = g_steal_pointer (&job->reread);
  if (job->lost_play != NULL)
    rush_campaign_conceal (job->found, rush_document_get_campaign (self));
  rush_document_start_over (self, job->found, FALSE);
  g_signal_emit_by_name (self, "notice", notice);
}

char *
rush_describe_rename (const char *old_path, const char *new_path)
{
  g_autofree char *old_name = g_filename_display_basename (old_path);
  g_autofree char *new_name = g_filename_display_basename (new_path);

  return g_strdup_printf (_ ("“%s” has been renamed, so the campaign carries on in “%s”"), old_name,
                          new_name);
}

static void
take_rename (RushDocument *self, const RushDiskJob *job)
{
  g_autofree char *notice =
      rush_describe_rename (rush_campaign_file_path (self->file), job->renamed);

  rush_campaign_file_set_path (self->file, job->renamed);
  self->unsaved = self->unsaved || job->saves;
  watch_file (self);
  g_signal_emit_by_name (self, "notice", notice);
}

static void
take_failure (RushDocument *self, const RushDiskJob *job)
{
  g_autofree char *name =
      job->is_rescued ? g_filename_display_name (rush_campaign_file_path (self->rescue)) : NULL;
  g_autofree char *rescue =
      name != NULL ? g_strdup_printf (_ ("Meanwhile, every change is kept in %s"), name) : NULL;
  g_autofree char *message = g_strjoin ("\n", job->error->message, rescue, NULL);

  self->unsaved = TRUE;
  set_state (self, RUSH_SAVE_FAILED, message);
}

static void
take_save (RushDocument *self, const RushDiskJob *job)
{
  g_autofree char *notice = g_strdup_printf (
      _ ("“%s” was moved or deleted, so it has been saved again in its old place"), self->title);

  end_rescue (self);
  set_state (self, self->unsaved ? RUSH_SAVE_PENDING : RUSH_SAVE_DONE, NULL);
  if (job->was_gone)
    g_signal_emit_by_name (self, "notice", notice);
}

/* Returns whether the job was put off, because the file had been renamed. */
static gboolean
finish_job (RushDocument *self)
{
  g_autoptr (RushDiskJob) job = join_job (self);

  if (job == NULL)
    return FALSE;

  if (job->renamed != NULL)
    take_rename (self, job);
  else if (job->found != NULL && !self->unsaved)
    take_reread (self, job);
  else if (job->conflict && move_aside (self, TRUE))
    return FALSE;
  else if (job->error != NULL)
    take_failure (self, job);
  else if (job->conflict)
    self->unsaved = TRUE;
  else if (job->saves)
    take_save (self, job);

  if (job->lost_play != NULL)
    g_signal_emit_by_name (self, "play-lost", job->lost_play);
  return job->renamed != NULL;
}

static gboolean
on_job_done (gpointer data)
{
  finish_job (data);
  start_timer (data);
  return G_SOURCE_REMOVE;
}

static void
start_job (RushDocument *self)
{
  RushDiskJob *job = g_new0 (RushDiskJob, 1);

  job->file = self->file;
  job->campaign = rush_record_ref (rush_document_get_campaign (self));
  job->opened = g_steal_pointer (&self->opened);
  job->saves = self->unsaved;
  job->rescue = g_steal_pointer (&self->rescue);
  job->is_rescued = self->is_rescued && self->unsavable == job->campaign;
  self->unsaved = self->suspect = FALSE;

  job->done = g_timeout_source_new (0);
  g_source_set_callback (job->done, on_job_done, self, NULL);
  self->job = job;
  job->thread = g_thread_new ("save", run_job, job);
}

static void
on_timer (gpointer data)
{
  RushDocument *self = data;

  self->timer = 0;
  if (self->job == NULL && (self->unsaved || self->suspect))
    start_job (self);
}

/* A timer that is running is left alone, so that steady play cannot put a save off. */
static void
start_timer (RushDocument *self)
{
  if (self->timer != 0 || !(self->unsaved || self->suspect))
    return;
  self->is_retrying = self->unsavable == rush_document_get_campaign (self);
  if (self->is_retrying)
    self->timer = g_timeout_add_once (RETRY_DELAY_MS, on_timer, self);
  else
    self->timer = g_timeout_add_once (self->unsaved ? SAVE_DELAY_MS : 0, on_timer, self);
}

void
rush_autosave_schedule (RushDocument *self)
{
  if (self->file == NULL)
    set_file (self, rush_campaign_file_new_unused (self->title));

  /* A change does not wait for the next retry to reach the rescue copy. */
  if (self->is_retrying)
    g_clear_handle_id (&self->timer, g_source_remove);

  self->unsaved = TRUE;
  if (self->save_state == RUSH_SAVE_DONE)
    set_state (self, RUSH_SAVE_PENDING, NULL);
  start_timer (self);
}

void
rush_autosave_stop (RushDocument *self)
{
  RushDiskJob *job = join_job (self);

  g_clear_pointer (&job, job_free);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->file_watch, rush_watch_free);
  g_clear_pointer (&self->file, rush_campaign_file_free);
  g_clear_pointer (&self->rescue, rush_campaign_file_free);
  g_clear_pointer (&self->unsavable, rush_record_unref);
  g_clear_pointer (&self->opened, rush_record_unref);
  self->suspect = FALSE;
}

gboolean
rush_document_flush (RushDocument *self, GError **error)
{
  finish_job (self);
  while (self->unsaved || self->opened != NULL)
    {
      start_job (self);
      if (!finish_job (self))
        break;
    }

  if (self->unsaved && !move_aside (self, FALSE))
    {
      start_timer (self);
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                           self->save_error != NULL ? self->save_error
                                                    : _ ("It could not be saved"));
      return FALSE;
    }

  /* So that the end of an evening is among the backups, should the file be damaged later. With
   * nothing played too, since the last evening may have ended in a crash. */
  if (self->file != NULL)
    rush_campaign_file_back_up (self->file);
  start_timer (self);
  return TRUE;
}
