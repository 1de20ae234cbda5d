#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"
#include "ui/widgets/widgets.h"

/* Runs a line whose outcome the page shows by itself, so that only a failure needs a toast. */
static inline gboolean
rush_widget_run_quietly (gpointer widget, RushDocument *document, const char *line)
{
  g_autoptr (GError) error = NULL;

  if (rush_document_run (document, line, NULL, &error))
    return TRUE;
  rush_widget_toast (widget, error->message);
  return FALSE;
}
