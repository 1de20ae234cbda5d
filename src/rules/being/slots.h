/* Spell slots, and the spells that fill them. */
#pragma once

#include "rules/being/being.h"

/* How many spells of that level it has a day from that list. */
int rush_being_slots (const RushRules *rules, const RushBeing *being, const char *list, int level);

/* How many of those slots hold a spell, spent or not. */
int rush_being_slots_filled (const RushBeing *being, const char *list, int level);

/* How many of them have not been spent since the last rest. */
int rush_being_slots_left (const RushRules *rules, const RushBeing *being, const char *list,
                           int level);

/* Whether one of them is empty or spent, and so can take another spell. */
gboolean rush_being_has_open_slot (const RushRules *rules, const RushBeing *being, const char *list,
                                   int level);

/* The first such spell that is not spent; or NULL. */
RushHeldSpell *rush_being_find_spell (const RushBeing *being, const char *id, RushSpellPlace place);

/* After a long rest: every memorized spell is ready again, and every miracle's slot is free. */
void rush_being_renew_spells (RushBeing *being);

/* Forgets the spells that it no longer has slots for. */
void rush_being_trim_spells (const RushRules *rules, RushBeing *being);

/* Moves each overcast spell up, as far as it has come by higher slots since. */
void rush_being_refile_spells (const RushRules *rules, RushBeing *being);

/* Uses up a memorized @spell or, failing that, an unspent slot of its level. FALSE if it has
 * neither.
 */
gboolean rush_being_spend_spell (const RushRules *rules, RushBeing *being, const RushSpell *spell);

/* Takes that back. */
void rush_being_unspend_spell (RushBeing *being, const RushSpell *spell);

RushHeldSpell *rush_being_hold_spell (RushBeing *being, const RushSpell *spell,
                                      RushSpellPlace place);
