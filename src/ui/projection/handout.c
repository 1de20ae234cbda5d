#include "ui/projection/handout.h"

#include <glib/gi18n.h>

#include "campaign/projection.h"
#include "rules/error.h"
#include "storage/files.h"
#include "ui/dialogs.h"
#include "ui/widgets/widgets.h"

#define MOST_BYTES ((gsize) 64 * 1024 * 1024)

/* The copy is named by its contents: the same picture is kept once, and its name tells nothing. */
static char *
keep_copy (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = rush_file_read (path, MOST_BYTES, error);
  GdkPixbufFormat *format = bytes != NULL ? gdk_pixbuf_get_file_info (path, NULL, NULL) : NULL;
  g_autofree char *sum = NULL;
  g_autofree char *suffix = NULL;
  g_autofree char *name = NULL;
  g_autofree char *copy = NULL;

  if (bytes != NULL && format == NULL)
    rush_fail (error, RUSH_ERROR_INVALID, _("That file is not a picture"));
  if (format == NULL)
    return NULL;

  sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  suffix = gdk_pixbuf_format_get_name (format);
  name = g_strdup_printf ("%.24s.%s", sum, suffix);
  copy = rush_picture_path (name);
  if (!rush_file_make_folder (copy, error) || !rush_file_write (copy, bytes, error))
    return NULL;
  return g_steal_pointer (&name);
}

static void
keep_in_thread (GTask *task, gpointer widget, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  char *name = keep_copy (path, &error);

  if (name != NULL)
    g_task_return_pointer (task, name, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_kept (GObject *widget, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_task_propagate_pointer (G_TASK (result), &error);

  if (name != NULL)
    rush_widget_run (widget, "show picture %s", name);
  else
    gtk_widget_activate_action (GTK_WIDGET (widget), "win.toast", "s", error->message);
}

void
rush_handout_show (GtkWidget *widget, const char *path)
{
  g_autoptr (GTask) task = g_task_new (widget, NULL, on_kept, NULL);

  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, keep_in_thread);
}

void
rush_handout_choose (GtkWidget *widget)
{
  rush_choose_file_to_open (widget, _("Show a Picture"),
                                       _("Pictures"), "png jpg jpeg gif webp svg bmp tif tiff",
                                          rush_handout_show);
}
