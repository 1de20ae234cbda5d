/* The special abilities that a being has now, from whatever source. */
#pragma once

#include "rules/being/being.h"

/* From its stat block, classes, race, conditions, worn items and desecration, as far as they are
 * in force. The list does not own them. */
GPtrArray *rush_being_list_traits (const RushRules *rules, const RushBeing *being);

/* Only those of its stat block, classes and race. */
GPtrArray *rush_being_list_own_traits (const RushRules *rules, const RushBeing *being);

/* The last of those with that id; or NULL. */
const RushTrait *rush_being_trait (const RushRules *rules, const RushBeing *being, const char *id);

/* The rows of the table of desecration that it has reached. The list does not own them. */
GPtrArray *rush_being_list_curses (const RushRules *rules, const RushBeing *being);

gboolean rush_being_is_unconscious (const RushBeing *being);
gboolean rush_being_is_bleeding (const RushBeing *being);
gboolean rush_being_is_helpless (const RushRules *rules, const RushBeing *being);

/* Dead, absent or lost to madness: no longer one of those whom "party" names. */
gboolean rush_being_is_away (const RushRules *rules, const RushBeing *being);

/* Absent or lost to madness, or has fled, surrendered or been turned. */
gboolean rush_being_is_gone (const RushRules *rules, const RushBeing *being);

/* Neither dead, undead nor a structure. */
gboolean rush_being_is_living (const RushBeing *being);

/* Alive, present and able, and no mere structure. */
gboolean rush_being_can_act (const RushRules *rules, const RushBeing *being);

/* Whether the name of its group or side takes it in. Both sides act at once on a tie, so a
 * creature that was just slain counts until it has struck its last blow. */
gboolean rush_being_is_in_fight (const RushRules *rules, const RushBeing *being);

/* What Strength gives its class in the column "str-to-hit" or "str-damage". */
int rush_being_strength_bonus (const RushRules *rules, const RushBeing *being, const char *column);
