/* What a caster can cast now. */
#pragma once

#include "rules/creature/spellcasting.h"

/* Whether what it has from that list is counted by slots alone, with nothing memorized. A foe with
 * a class needs no list of spells. */
gboolean rush_spellcasting_is_unprepared (const RushSpellcasting *spellcasting,
                                          const RushCreature *creature);

/* How many casts of that level are left in its mind. */
int rush_spellcasting_count_ready (const RushRules *rules, const RushSpellcasting *spellcasting,
                                   const RushCreature *creature, int level);

/* How many of that spell it holds there, spent or else ready. */
int rush_creature_count_spell (const RushCreature *creature, const char *id, RushSpellPlace place,
                               gboolean spent);

/* Each RushSpell that it could cast from its mind or its vessel, once, lowest first. The list does
 * not own them. */
GPtrArray *rush_creature_list_ready (const RushRules *rules, const RushCreature *creature,
                                     RushSpellPlace place);
