#include "ui/window/drops.h"

#include <glib/gi18n.h>

#include "storage/campaign-file.h"
#include "ui/prep/import/import-page.h"

static RushImportPage *
show_import (RushWindow *window)
{
  gtk_window_present (GTK_WINDOW (window));
  return RUSH_IMPORT_PAGE (rush_window_show_prep (window, "import"));
}

static gboolean
on_file (RushWindow *window, const GValue *file)
{
  const char *path = g_file_peek_path (g_value_get_object (file));

  if (path == NULL)
    rush_window_toast (window, _ ("Rushlight works offline. Choose a place on this computer."));
  else if (rush_path_is_campaign (path))
    rush_window_open (window, path);
  else
    rush_import_page_open (show_import (window), path);
  return path != NULL;
}

/* Text that slips out of one of the window's own fields is not meant for import. */
static gboolean
on_text (RushWindow *window, const GValue *text, double x, double y, GtkDropTarget *target)
{
  if (gdk_drop_get_drag (gtk_drop_target_get_current_drop (target)) != NULL)
    return FALSE;
  rush_import_page_set_text (show_import (window), g_value_get_string (text));
  return TRUE;
}

static void
add_target (RushWindow *window, GType type, GtkPropagationPhase phase, GCallback take)
{
  GtkEventController *target = GTK_EVENT_CONTROLLER (gtk_drop_target_new (type, GDK_ACTION_COPY));

  gtk_event_controller_set_propagation_phase (target, phase);
  g_signal_connect_swapped (target, "drop", take, window);
  gtk_widget_add_controller (GTK_WIDGET (window), target);
}

void
rush_window_accept_drops (RushWindow *window)
{
  /* Files go before the fields, which would take one for its name. */
  add_target (window, G_TYPE_FILE, GTK_PHASE_CAPTURE, G_CALLBACK (on_file));
  add_target (window, G_TYPE_STRING, GTK_PHASE_BUBBLE, G_CALLBACK (on_text));
}
