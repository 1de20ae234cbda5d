/* Hit points: at the start, at each new level, and in a new class. Each function that rolls adds
 * how the dice fell to @working, which may be NULL. */
#pragma once

#include "rules/being/being.h"

/* Rolls all its hit dice. */
int rush_being_roll_hp (const RushRules *rules, const RushBeing *being, RushRoller *roller,
                        GString *working);

/* Those dice, as in "3d6+3" or "(2d8 + 2d4) / 2". */
char *rush_being_describe_hit_dice (const RushRules *rules, const RushBeing *being);

/* Gains one level in @career, whatever its experience. */
void rush_being_advance (const RushRules *rules, RushBeing *being, RushCareer *career,
                         RushRoller *roller, GString *working);

/* Starts afresh in another class, and keeps its hit points unless the new roll is higher. */
void rush_being_change_class (const RushRules *rules, RushBeing *being, const char *class_id,
                              RushRoller *roller, GString *working);

/* Leaves its class for a second one, whose first hit die it adds. */
void rush_being_take_second_class (const RushRules *rules, RushBeing *being, const char *class_id,
                                   RushRoller *roller, GString *working);
