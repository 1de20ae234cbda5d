/* This module lists the screen's tabs and their entries. The caller frees only the arrays. */
#pragma once

#include "rules/book/rules.h"

/* Returns every RushTab that has something to show under @rules, in order. A tab whose "tab"
 * attribute names another is a further page of that one, and follows it. */
GPtrArray *rush_tabs_list (const RushRules *rules);

/* Returns the tab that @tab is a page of, which may be @tab itself. */
const RushTab *rush_tab_holder (const RushRules *rules, const RushTab *tab);

/* Returns what @tab is called among the pages of its holder. */
const char *rush_tab_page_title (const RushTab *tab);

/* Returns the holder's title, and @tab's own if it is a further page: "Explore · Wilderness". */
char *rush_tab_full_title (const RushRules *rules, const RushTab *tab);

/* Returns each RushEntry in force on @tab, in order. A list tab has monsters or spells. */
GPtrArray *rush_tab_entries (const RushRules *rules, const RushTab *tab);

/* Returns the tab that shows @entry, or NULL if none does or the entry is not in force. */
const RushTab *rush_tab_of (const RushRules *rules, const RushEntry *entry);

/* An entry's address is "kind/id", as in "table/morale". */
char *rush_entry_address (const RushEntry *entry);

/* Returns the entry at "kind/id" or "kind/id/rest", or NULL. A monster may be another game's. */
const RushEntry *rush_address_find (const RushRules *rules, const char *address);
