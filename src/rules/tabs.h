/* Which tabs the screen has, and what is on each. The arrays do not own their entries. */
#pragma once

#include "rules/book/rules.h"

/* Every RushTab that has something to show under @rules, in order. A tab that names another as its
 * own is a further page of that one, and follows it. */
GPtrArray *rush_tabs_list (const RushRules *rules);

/* The tab that @tab is a page of, which may be itself. */
const RushTab *rush_tab_holder (const RushRules *rules, const RushTab *tab);

/* What it is called among the pages of its holder. */
const char *rush_tab_page_title (const RushTab *tab);

/* Its holder's title, and its own if it is a further page: "Explore · Wilderness". */
char *rush_tab_full_title (const RushRules *rules, const RushTab *tab);

/* The entries in force on @tab, in order; for a list, its monsters or spells. */
GPtrArray *rush_tab_entries (const RushRules *rules, const RushTab *tab);

/* The tab that shows @entry while it is in force, or NULL. */
const RushTab *rush_tab_of (const RushRules *rules, const RushEntry *entry);

/* An entry's address is "kind/id", as in "table/morale". */
char *rush_entry_address (const RushEntry *entry);

/* The entry at "kind/id" or "kind/id/rest"; NULL if there is none. Another game may lend it. */
const RushEntry *rush_address_find (const RushRules *rules, const char *address);
