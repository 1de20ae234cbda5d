/* The lists of monsters and spells. */
#pragma once

#include "rules/book/rules.h"
#include "scene/card.h"

/* Those of @entries that each word of @query fits: the start of a word of its name, aliases, kinds
 * or spell list, or else its hit dice or spell level. The array does not own them. */
GPtrArray *rush_list_filter (const RushRules *rules, const GPtrArray *entries, const char *query);

/* Returns a new array of RushOffer, one for each monster that fits @query, the best first. An
 * offer's detail is the hit dice, and its line is only the id by which commands know the monster.
 */
GPtrArray *rush_list_monsters (const RushRules *rules, const char *query);

/* Does the same for a fight: it adds armor class to the detail, and lists classes too. If nothing
 * fits, it lists the monsters of the other games. */
GPtrArray *rush_list_foes (const RushRules *rules, const char *query);

/* An untitled card whose table has a row for each of @entries, all monsters or all spells. */
RushCard *rush_list_card (const RushRules *rules, const GPtrArray *entries);
