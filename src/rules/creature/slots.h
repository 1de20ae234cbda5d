/* Spell slots, and the spells that fill them. */
#pragma once

#include "rules/creature/creature.h"

/* How many spells of that level it has a day from that list. */
int rush_creature_slots (const RushRules *rules, const RushCreature *creature, const char *list,
                         int level);

/* How many of those slots hold a spell, spent or not. */
int rush_creature_slots_filled (const RushCreature *creature, const char *list, int level);

/* How many of them have not been spent since the last rest. */
int rush_creature_slots_left (const RushRules *rules, const RushCreature *creature,
                              const char *list, int level);

/* Whether one of them is empty or spent, and so can take another spell. */
gboolean rush_creature_has_open_slot (const RushRules *rules, const RushCreature *creature,
                                      const char *list, int level);

/* The first such spell that is not spent; or NULL. */
RushHeldSpell *rush_creature_find_spell (const RushCreature *creature, const char *id,
                                         RushSpellPlace place);

/* After a long rest: every memorized spell is ready again, and every miracle's slot is free. */
void rush_creature_renew_spells (RushCreature *creature);

/* Forgets the spells that it no longer has slots for. */
void rush_creature_trim_spells (const RushRules *rules, RushCreature *creature);

/* Moves each overcast spell up, as far as it has come by higher slots since. */
void rush_creature_refile_spells (const RushRules *rules, RushCreature *creature);

/* Uses up a memorized @spell or, failing that, an unspent slot of its level. FALSE if it has
 * neither.
 */
gboolean rush_creature_spend_spell (const RushRules *rules, RushCreature *creature,
                                    const RushSpell *spell);

/* Takes that back. */
void rush_creature_unspend_spell (RushCreature *creature, const RushSpell *spell);

RushHeldSpell *rush_creature_hold_spell (RushCreature *creature, const RushSpell *spell,
                                         RushSpellPlace place);
