/* This module rolls hit points: at the start, at each new level, and in a new class. Each function
 * that rolls appends the dice to @breakdown, which may be NULL. */
#pragma once

#include "rules/creature/creature.h"

/* Rolls all the creature's hit dice, and returns the total without storing it. */
int rush_creature_roll_hp (const RushRules *rules, const RushCreature *creature, RushRoller *roller,
                           GString *breakdown);

/* Returns text such as "3d6+3" or "(2d8 + 2d4) / 2". */
char *rush_creature_describe_hit_dice (const RushRules *rules, const RushCreature *creature);

/* Gains one level in @class_level, whatever its experience. */
void rush_creature_advance (const RushRules *rules, RushCreature *creature,
                            RushClassLevel *class_level, RushRoller *roller, GString *breakdown);

/* Starts afresh in another class, and keeps its hit points unless the new roll is higher. */
void rush_creature_change_class (const RushRules *rules, RushCreature *creature,
                                 const char *class_id, RushRoller *roller, GString *breakdown);

/* Leaves the creature's class for a second one, and adds that one's first hit die. */
void rush_creature_take_second_class (const RushRules *rules, RushCreature *creature,
                                      const char *class_id, RushRoller *roller, GString *breakdown);
