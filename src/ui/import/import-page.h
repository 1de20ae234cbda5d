/* Text is pasted, dropped or opened on one side, and what it holds is corrected on the other. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"

#define RUSH_TYPE_IMPORT_PAGE (rush_import_page_get_type ())
G_DECLARE_FINAL_TYPE (RushImportPage, rush_import_page, RUSH, IMPORT_PAGE, AdwBin)

GtkWidget *rush_import_page_new (RushDocument *document);

void rush_import_page_open (RushImportPage *self, const char *path);
