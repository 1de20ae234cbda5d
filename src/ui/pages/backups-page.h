/* The campaign's earlier versions, each with a way to restore it. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

GtkWidget *rush_backups_page_new (RushDocument *document);
