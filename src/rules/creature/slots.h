/* This module counts spell slots, and manages the spells that fill them. */
#pragma once

#include "rules/creature/creature.h"

/* Returns how many spells of that list and level the creature has each day. */
int rush_creature_slots (const RushRules *rules, const RushCreature *creature, const char *list,
                         int level);

/* Returns how many slots of that list and level hold a spell, spent or not. */
int rush_creature_slots_filled (const RushCreature *creature, const char *list, int level);

/* Returns how many slots of that list and level have not been spent since the last rest. */
int rush_creature_slots_left (const RushRules *rules, const RushCreature *creature,
                              const char *list, int level);

/* Returns whether a slot of that list and level is empty or spent, and so can take a spell. */
gboolean rush_creature_has_open_slot (const RushRules *rules, const RushCreature *creature,
                                      const char *list, int level);

/* Returns the first copy of the spell in @place that is not spent, or NULL. */
RushHeldSpell *rush_creature_find_spell (const RushCreature *creature, const char *id,
                                         RushSpellPlace place);

/* Readies every memorized spell and frees every miracle's slot, as after a long rest. */
void rush_creature_renew_spells (RushCreature *creature);

/* Forgets the spells that the creature no longer has slots for. */
void rush_creature_trim_spells (const RushRules *rules, RushCreature *creature);

/* Moves each overcast spell up towards its own level, as far as the creature now has slots. */
void rush_creature_promote_overcast_spells (const RushRules *rules, RushCreature *creature);

/* Spends a memorized @spell or else an unspent slot of its level. Returns FALSE without either. */
gboolean rush_creature_spend_spell (const RushRules *rules, RushCreature *creature,
                                    const RushSpell *spell);

/* Reverses rush_creature_spend_spell(). */
void rush_creature_unspend_spell (RushCreature *creature, const RushSpell *spell);

RushHeldSpell *rush_creature_hold_spell (RushCreature *creature, const RushSpell *spell,
                                         RushSpellPlace place);
