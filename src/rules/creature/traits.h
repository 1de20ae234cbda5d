/* The special abilities that a creature has now, from whatever source. */
#pragma once

#include "rules/creature/creature.h"

/* From its stat block, classes, race, conditions, worn items and desecration, as far as they are
 * in force. The list does not own them. */
GPtrArray *rush_creature_list_traits (const RushRules *rules, const RushCreature *creature);

/* Only those of its stat block, classes and race. */
GPtrArray *rush_creature_list_own_traits (const RushRules *rules, const RushCreature *creature);

/* The last of those with that id; or NULL. */
const RushTrait *rush_creature_trait (const RushRules *rules, const RushCreature *creature,
                                      const char *id);

/* The rows of the table of desecration that it has reached. The list does not own them. */
GPtrArray *rush_creature_list_curses (const RushRules *rules, const RushCreature *creature);

gboolean rush_creature_is_unconscious (const RushCreature *creature);
gboolean rush_creature_is_bleeding (const RushCreature *creature);
gboolean rush_creature_is_helpless (const RushRules *rules, const RushCreature *creature);

/* Dead, absent or lost to madness: no longer one of those whom "party" names. */
gboolean rush_creature_is_away (const RushRules *rules, const RushCreature *creature);

/* Absent or lost to madness, or has fled, surrendered or been turned. */
gboolean rush_creature_is_gone (const RushRules *rules, const RushCreature *creature);

/* Neither dead, undead nor a structure. */
gboolean rush_creature_is_living (const RushCreature *creature);

/* Alive, present and able, and no mere structure. */
gboolean rush_creature_can_act (const RushRules *rules, const RushCreature *creature);

/* Whether the name of its group or side takes it in. Both sides act at once on a tie, so a
 * creature that was just slain counts until it has struck its last blow. */
gboolean rush_creature_is_in_fight (const RushRules *rules, const RushCreature *creature);

/* What Strength gives its class in the column "str-to-hit" or "str-damage". */
int rush_creature_strength_bonus (const RushRules *rules, const RushCreature *creature,
                                  const char *column);
