/* Text is pasted, dropped or opened on one side, and what it holds is corrected on the other. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"

/* Emits "set-aside" with a corrected RushEntryDraft that the text no longer has a place for. */
#define RUSH_TYPE_IMPORT_PAGE (rush_import_page_get_type ())
G_DECLARE_FINAL_TYPE (RushImportPage, rush_import_page, RUSH, IMPORT_PAGE, AdwBin)

GtkWidget *rush_import_page_new (RushDocument *document);

/* These replace the text. */
void rush_import_page_open (RushImportPage *self, const char *path);
void rush_import_page_set_text (RushImportPage *self, const char *text);

/* Saves what the preview shows. Returns FALSE if there is none. */
gboolean rush_import_page_save (GtkWidget *page);

/* Writes the text and its corrections to disk, unless they have been saved. */
gboolean rush_import_page_keep (GtkWidget *page, GError **error);
