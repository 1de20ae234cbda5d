/* The rules page shows the campaign's rule switches and their presets. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

GtkWidget *rush_rules_page_new (RushDocument *document);
