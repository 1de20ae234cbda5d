/* The sheet page has three tabs for one character: the sheet, the shop and the notes. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

#define RUSH_TYPE_SHEET_PAGE (rush_sheet_page_get_type ())
G_DECLARE_FINAL_TYPE (RushSheetPage, rush_sheet_page, RUSH, SHEET_PAGE, GtkBox)

GtkWidget *rush_sheet_page_new (RushDocument *document);

/* Turns the page, which is in a page frame, to a creature. @tab is "sheet", "shop" or "notes". */
void rush_sheet_page_show (RushSheetPage *self, int creature_id, const char *tab);
