/* The My Entries page lists the referee's own tables and monsters, beside the form that edits one.
 * Changes that are not saved yet are drafts, which each game keeps for itself. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"
#include "storage/drafts.h"

#define RUSH_TYPE_MY_ENTRIES_PAGE (rush_my_entries_page_get_type ())
G_DECLARE_FINAL_TYPE (RushMyEntriesPage, rush_my_entries_page, RUSH, MY_ENTRIES_PAGE, AdwBin)

GtkWidget *rush_my_entries_page_new (RushDocument *document);

/* Opens the table or monster at "kind/id", a shipped one as a copy. */
void rush_my_entries_page_edit (RushMyEntriesPage *self, const char *address);

/* Adds a copy of @draft, as that of a new entry. */
void rush_my_entries_page_add_draft (RushMyEntriesPage *self, const RushEntryDraft *draft);

/* Saves the entry that is open. Returns FALSE if there is none. */
gboolean rush_my_entries_page_save (GtkWidget *page);

/* Writes the drafts to disk. */
gboolean rush_my_entries_page_keep (GtkWidget *page, GError **error);
