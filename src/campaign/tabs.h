/* Which tabs the screen has, and what is on each. The arrays do not own their entries. */
#pragma once

#include "rules/book/rules.h"

/* The RushTab entries that have something to show under @rules, in order. */
GPtrArray *rush_tabs_list (const RushRules *rules);

/* The entries in force on @tab, in order; for a list, its monsters or spells. */
GPtrArray *rush_tab_entries (const RushRules *rules, const RushTab *tab);

/* The tab that shows @entry while it is in force, or NULL. */
const RushTab *rush_tab_of (const RushRules *rules, const RushEntry *entry);

/* An entry's address is "kind/id", as in "table/morale". */
char *rush_entry_address (const RushEntry *entry);

/* The entry at "kind/id" or "kind/id/rest"; NULL if there is none. Another game may lend it. */
const RushEntry *rush_address_find (const RushRules *rules, const char *address);
