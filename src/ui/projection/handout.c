#include "ui/projection/handout.h"

#include <glib/gi18n.h>

#include "campaign/pictures.h"
#include "campaign/projection.h"
#include "rules/error.h"
#include "ui/dialogs.h"
#include "ui/widgets/widgets.h"

static char *
keep_copy (const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR)
      && gdk_pixbuf_get_file_info (path, NULL, NULL) != NULL)
    return rush_picture_keep (path, error);
  rush_fail (error, RUSH_ERROR_INVALID, _ ("That file is not a picture"));
  return NULL;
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
    rush_widget_toast (widget, error->message);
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
  rush_choose_file_to_open (widget, _ ("Show a Picture"), _ ("Pictures"),
                            "png jpg jpeg gif webp svg bmp tif tiff", rush_handout_show);
}
