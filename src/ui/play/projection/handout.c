#include "ui/play/projection/handout.h"

#include <glib/gi18n.h>

#include "base/picture-store.h"
#include "scene/picture.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

static void
keep_in_thread (GTask *task, gpointer widget, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  char *name = rush_picture_keep (path, rush_picture_check, &error);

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
  g_autofree char *suffixes = rush_picture_list_suffixes ();

  rush_choose_file_to_open (widget, _ ("Show a Picture"), _ ("Pictures"), suffixes,
                            rush_handout_show);
}
