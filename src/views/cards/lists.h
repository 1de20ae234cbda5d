/* These functions search and list monsters and spells. */
#pragma once

#include "rules/book/rules.h"
#include "scene/card.h"

/* Returns a new array that borrows those of @entries that each word of @query fits. A word fits the
 * start of a word of the name, aliases, kinds or spell list, or else the hit dice or spell
 * level. */
GPtrArray *rush_list_filter (const RushRules *rules, const GPtrArray *entries, const char *query);

/* Returns a new array of RushOffer, one for each monster that fits @query, the best first. An
 * offer's detail is the hit dice, and its line is only the id by which commands know the monster.
 */
GPtrArray *rush_list_monsters (const RushRules *rules, const char *query);

/* Does the same for a fight: it adds armor class to the detail, and lists classes too. If nothing
 * fits, it lists the monsters of the other games. */
GPtrArray *rush_list_foes (const RushRules *rules, const char *query);

/* Returns a new, untitled card with a row for each of @entries, all monsters or all spells. */
RushCard *rush_list_card (const RushRules *rules, const GPtrArray *entries);
