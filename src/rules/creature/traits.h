/* This module finds the traits that a creature has now, and says whether it can act. */
#pragma once

#include "rules/creature/creature.h"

/* Returns each RushTrait in force from the creature's stat block, classes, race, conditions, worn
 * items and desecration. The caller frees only the array. */
GPtrArray *rush_creature_list_traits (const RushRules *rules, const RushCreature *creature);

/* Works like rush_creature_list_traits(), for the stat block, classes and race alone. */
GPtrArray *rush_creature_list_own_traits (const RushRules *rules, const RushCreature *creature);

/* Returns the creature's last trait in force with that id, or NULL. */
const RushTrait *rush_creature_trait (const RushRules *rules, const RushCreature *creature,
                                      const char *id);

/* Returns each RushRow of desecration that is reached. The caller frees only the array. */
GPtrArray *rush_creature_list_curses (const RushRules *rules, const RushCreature *creature);

gboolean rush_creature_is_unconscious (const RushCreature *creature);
gboolean rush_creature_is_bleeding (const RushCreature *creature);
gboolean rush_creature_is_helpless (const RushRules *rules, const RushCreature *creature);

/* A creature is away if it is dead, absent or lost to madness. "party" then leaves it out. */
gboolean rush_creature_is_away (const RushRules *rules, const RushCreature *creature);

/* A creature is gone if it is absent, lost to madness, fled, surrendered or turned. */
gboolean rush_creature_is_gone (const RushRules *rules, const RushCreature *creature);

/* A creature is living unless it is dead, undead or a structure. */
gboolean rush_creature_is_living (const RushCreature *creature);

/* A creature can act unless it is dead, helpless, gone or a structure. */
gboolean rush_creature_can_act (const RushRules *rules, const RushCreature *creature);

/* Returns whether naming its group or side includes the creature. Both sides act at once on a tie,
 * so a creature that was just slain counts until it has struck its last blow. */
gboolean rush_creature_is_in_fight (const RushRules *rules, const RushCreature *creature);

/* Returns what Strength gives the creature's class in the column "str-to-hit" or "str-damage". */
int rush_creature_strength_bonus (const RushRules *rules, const RushCreature *creature,
                                  const char *column);
