#include "storage/watch.h"

#include <gio/gio.h>

#include "storage/files.h"

/* Long enough for an editor to finish a save that it makes in several steps. */
#define QUIET_MS 150

struct RushWatch
{
  char *path;
  gboolean is_folder;
  RushWatchFunc func;
  gpointer data;
  GFileMonitor *monitor;
  guint source;
};

static void
on_quiet (gpointer data)
{
  RushWatch *self = data;

  self->source = 0;
  self->func (self->data);
}

static void
wait_for_quiet (RushWatch *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  self->source = g_timeout_add_once (QUIET_MS, on_quiet, self);
}

static void
start (gpointer data)
{
  RushWatch *self = data;
  g_autofree char *target = rush_file_resolve (self->path);
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), target);

  self->source = 0;

  /* A folder that is not there would only be looked for every few seconds. */
  if (self->is_folder && g_mkdir_with_parents (target, 0700) == 0)
    self->monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
  else
    self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);

  if (self->monitor != NULL)
    g_signal_connect_swapped (self->monitor, "changed", G_CALLBACK (wait_for_quiet), self);
  wait_for_quiet (self);
}

RushWatch *
rush_watch_new (const char *path, gboolean is_folder, RushWatchFunc func, gpointer data)
{
  RushWatch *self = g_new (RushWatch, 1);

  *self = (RushWatch){ g_strdup (path), is_folder, func, data };
  self->source = g_idle_add_once (start, self);
  return self;
}

void
rush_watch_free (RushWatch *self)
{
  if (self->monitor != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->monitor, self);
      g_file_monitor_cancel (self->monitor);
      g_object_unref (self->monitor);
    }
  g_clear_handle_id (&self->source, g_source_remove);
  g_free (self->path);
  g_free (self);
}
