/* The recap page shows the last evening's recap, to be read, copied or saved as Markdown. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

#define RUSH_TYPE_RECAP_PAGE (rush_recap_page_get_type ())
G_DECLARE_FINAL_TYPE (RushRecapPage, rush_recap_page, RUSH, RECAP_PAGE, GtkBox)

GtkWidget *rush_recap_page_new (RushDocument *document);
