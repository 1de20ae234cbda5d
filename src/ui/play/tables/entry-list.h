/* An entry list is a tab of monsters or spells, with a filter, beside the card of the chosen
 * one. */
#pragma once

#include "storage/document.h"

#include <adwaita.h>

#define RUSH_TYPE_ENTRY_LIST (rush_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (RushEntryList, rush_entry_list, RUSH, ENTRY_LIST, AdwBin)

RushEntryList *rush_entry_list_new (RushDocument *document);

/* Lists the entries of @tab, which is in the document's rulebook, if the rules have changed. */
void rush_entry_list_refresh (RushEntryList *self, const RushTab *tab);

/* Chooses an entry, and clears the filter if that hides it. */
void rush_entry_list_go (RushEntryList *self, const RushEntry *entry);
