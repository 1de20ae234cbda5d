/* The help page shows the manual, which is built into the program. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

GtkWidget *rush_help_page_new (RushDocument *document);
