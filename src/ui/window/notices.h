/* Bars under the header for what must not pass unseen: a failed save, faults in table files, and
 * whatever else happened on disk. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

#define RUSH_TYPE_NOTICES (rush_notices_get_type ())
G_DECLARE_FINAL_TYPE (RushNotices, rush_notices, RUSH, NOTICES, GtkBox)

GtkWidget *rush_notices_new (RushDocument *document);

/* Says why @path did not open, and offers the file's newest backup if it has one. */
void rush_notices_explain_unopened (RushNotices *self, const char *path, const GError *error);
