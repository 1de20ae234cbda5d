/* The lists of monsters and spells. */
#pragma once

#include "rules/book/rules.h"
#include "scene/card.h"

/* Those of @entries that each word of @query fits: the start of a word of its name, aliases, kinds
 * or spell list, or else its hit dice or spell level. The array does not own them. */
GPtrArray *rush_list_filter (const RushRules *rules, const GPtrArray *entries, const char *query);

/* An untitled card whose table has a row for each of @entries, all monsters or all spells. */
RushCard *rush_list_card (const RushRules *rules, const GPtrArray *entries);
