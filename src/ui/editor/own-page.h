/* The referee's own tables and monsters, and the form that edits one. Changes that are not saved
 * yet are drafts, which each game keeps for itself. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"
#include "storage/drafts.h"

#define RUSH_TYPE_OWN_PAGE (rush_own_page_get_type ())
G_DECLARE_FINAL_TYPE (RushOwnPage, rush_own_page, RUSH, OWN_PAGE, AdwBin)

GtkWidget *rush_own_page_new (RushDocument *document);

/* Opens the table or monster at "kind/id", a shipped one as a copy. */
void rush_own_page_edit (RushOwnPage *self, const char *address);

/* Adds a copy of @draft, as that of a new entry. */
void rush_own_page_add_draft (RushOwnPage *self, const RushEntryDraft *draft);

/* Saves the entry that is open. Returns FALSE if there is none. */
gboolean rush_own_page_save (GtkWidget *page);

/* Writes the drafts to disk. */
gboolean rush_own_page_keep (GtkWidget *page, GError **error);
