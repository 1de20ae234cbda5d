/* What a caster can cast now. */
#pragma once

#include "rules/being/spellcraft.h"

/* Whether what it has from that list is counted by slots alone, with nothing memorized. A foe with
 * a class needs no list of spells. */
gboolean rush_craft_is_unprepared (const RushCraft *craft, const RushBeing *being);

/* How many casts of that level are left in its mind. */
int rush_craft_count_ready (const RushRules *rules, const RushCraft *craft, const RushBeing *being,
                            int level);

/* How many of that spell it holds there, spent or else ready. */
int rush_being_count_spell (const RushBeing *being, const char *id, RushSpellPlace place,
                            gboolean spent);

/* Each RushSpell that it could cast from its mind or its vessel, once, lowest first. The list does
 * not own them. */
GPtrArray *rush_being_list_ready (const RushRules *rules, const RushBeing *being,
                                  RushSpellPlace place);
