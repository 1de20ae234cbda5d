/* The backups page lists the campaign's earlier versions, each with a button that restores it. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

GtkWidget *rush_backups_page_new (RushDocument *document);
