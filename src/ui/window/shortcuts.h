/* One table of shortcuts gives both the keys and the page that lists them. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

/* Gives @window its shortcuts. They belong to it alone, so none acts in the players' window. */
void rush_shortcuts_install (GtkWidget *window);

GtkWidget *rush_shortcuts_page_new (RushDocument *document);
