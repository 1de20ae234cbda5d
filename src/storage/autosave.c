/* Keeps a document and its file in step. The disk work runs on a thread, one job at a time. */
#include "storage/document-private.h"

#include <glib/gi18n.h>

#define SAVE_DELAY_MS 250
#define RETRY_DELAY_MS 2000

/* Saves @campaign or, with none, reads the file again if it has changed. */
struct RushDiskJob
{
  RushCampaignFile *file;
  RushCampaign *campaign;
  RushRulebook *book;
  GThread *thread;
  GSource *done;

  gboolean conflict; /* The file holds something else */
  RushCampaignFile *reread;
  RushCampaign *found;
  GError *error;
};

static void start_timer (RushDocument *self);

static void
job_free (RushDiskJob *job)
{
  g_clear_pointer (&job->campaign, rush_record_unref);
  g_clear_pointer (&job->book, rush_rulebook_unref);
  g_clear_pointer (&job->reread, rush_campaign_file_free);
  g_clear_pointer (&job->found, rush_record_unref);
  g_clear_error (&job->error);
  g_source_destroy (job->done);
  g_source_unref (job->done);
  g_free (job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushDiskJob, job_free)

static gpointer
run_job (gpointer data)
{
  RushDiskJob *job = data;

  if (job->campaign != NULL)
    {
      rush_campaign_file_save (job->file, job->campaign, &job->error);
      job->conflict = g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    }
  else if (rush_campaign_file_has_changed (job->file))
    {
      job->conflict = TRUE;
      rush_campaign_file_back_up (job->file);
      job->reread = rush_campaign_file_new (rush_campaign_file_path (job->file));
      job->found = rush_campaign_file_load (job->reread, job->book, NULL);
    }

  g_source_attach (job->done, NULL);
  return NULL;
}

static void
set_state (RushDocument *self, RushSaveState state, const char *message)
{
  gboolean new_state = state != self->save_state;
  gboolean new_message = g_strcmp0 (message, self->save_error) != 0;

  self->save_state = state;
  if (new_message)
    {
      rush_set_text (&self->save_error, message);
      g_object_notify (G_OBJECT (self), "save-error");
    }
  if (new_state)
    g_object_notify (G_OBJECT (self), "save-state");
}

static void
on_file_touched (gpointer data)
{
  RushDocument *self = data;

  self->suspect = TRUE;
  start_timer (self);
}

static void
set_file (RushDocument *self, RushCampaignFile *file)
{
  const char *path = rush_campaign_file_path (file);

  rush_autosave_stop (self);
  self->file = file;
  self->file_watch = rush_watch_new (path, FALSE, on_file_touched, self);
  g_free (self->title);
  self->title = rush_campaign_title (path);
  g_object_notify (G_OBJECT (self), "path");
  g_object_notify (G_OBJECT (self), "title");
}

void
rush_autosave_use (RushDocument *self, RushCampaignFile *file)
{
  self->unsaved = FALSE;
  set_file (self, file);
  set_state (self, RUSH_SAVE_DONE, NULL);
}

/* Leaves the file to whatever is in it, and carries on in the data folder. */
static gboolean
move_aside (RushDocument *self, gboolean conflict)
{
  g_autofree char *title = g_strdup_printf (_ ("%s (kept)"), self->title);
  RushCampaignFile *file = rush_campaign_file_new_unused (title);
  g_autofree char *name = g_filename_display_name (rush_campaign_file_path (file));
  g_autofree char *notice = NULL;

  if (!rush_campaign_file_save (file, rush_document_get_campaign (self), NULL))
    {
      rush_campaign_file_free (file);
      return FALSE;
    }

  notice = g_strdup_printf (conflict ? _ ("Another program changed “%s”, which is left as it is. "
                                          "Your version carries on in %s")
                                     : _ ("“%s” could not be saved. It carries on in %s"),
                            self->title, name);
  rush_autosave_use (self, file);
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
  rush_document_start_over (self, job->found, FALSE);
  g_signal_emit_by_name (self, "notice", notice);
}

static RushDiskJob *
join_job (RushDocument *self)
{
  if (self->job != NULL)
    g_thread_join (self->job->thread);
  return g_steal_pointer (&self->job);
}

static void
finish_job (RushDocument *self)
{
  g_autoptr (RushDiskJob) job = join_job (self);

  if (job == NULL)
    return;

  if (job->found != NULL && !self->unsaved)
    take_reread (self, job);
  else if (job->conflict && move_aside (self, TRUE))
    return;
  else if (job->conflict || job->error != NULL)
    self->unsaved = TRUE;

  if (job->error != NULL)
    set_state (self, RUSH_SAVE_FAILED, job->error->message);
  else if (job->campaign != NULL)
    set_state (self, self->unsaved ? RUSH_SAVE_PENDING : RUSH_SAVE_DONE, NULL);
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
  job->book = rush_rulebook_ref (rush_document_get_rulebook (self));
  if (self->unsaved)
    job->campaign = rush_record_ref (rush_document_get_campaign (self));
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
  guint delay = self->save_state == RUSH_SAVE_FAILED ? RETRY_DELAY_MS : SAVE_DELAY_MS;

  if (self->timer == 0 && (self->unsaved || self->suspect))
    self->timer = g_timeout_add_once (self->unsaved ? delay : 0, on_timer, self);
}

void
rush_autosave_schedule (RushDocument *self)
{
  if (self->file == NULL)
    set_file (self, rush_campaign_file_new_unused (self->title));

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
  self->suspect = FALSE;
}

gboolean
rush_document_flush (RushDocument *self, GError **error)
{
  finish_job (self);
  if (self->unsaved)
    {
      start_job (self);
      finish_job (self);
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
