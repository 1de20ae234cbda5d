/* This module makes creatures. The caller owns each, and gives it an id, name and hit points. */
#pragma once

#include "rules/creature/creature.h"

/* Returns this game's monster, or else another game's, or NULL. "game/id" picks the other game. */
const RushMonster *rush_monster_find (const RushRules *rules, const char *id);

/* Returns the monster's variant that has @hit_dice, or NULL. */
const RushVariant *rush_monster_find_size (const RushMonster *monster, int hit_dice);

/* @size is NULL for a monster that has only one. */
RushCreature *rush_creature_new_monster (const RushMonster *monster, const RushVariant *size);

/* Returns the table of a dragon's hit points per die by age, or NULL for most monsters. */
const RushTable *rush_monster_ages (const RushRules *rules, const RushMonster *monster);

/* Sets a dragon's hit points per die from @age, which is rolled if it is 0. Returns the age's name,
 * or NULL for a monster that has no ages. */
const char *rush_creature_set_age (const RushRules *rules, RushCreature *creature, int age,
                                   RushRoller *roller);

/* Sets a dragon's challenge level and experience, if its hit points decide them. */
void rush_creature_set_challenge (const RushRules *rules, RushCreature *creature);

/* @class_ids are joined by slashes. The creature gets the usual race and alignment for them. */
RushCreature *rush_creature_new_classed (const RushRules *rules, const char *class_ids, int level);

/* Replaces the creature's classes, keeping the progress in any that stay. */
void rush_creature_set_classes (const RushRules *rules, RushCreature *creature,
                                const char *class_ids);

/* Sets the level, and moves the experience into that level's range. */
void rush_class_level_set (const RushRules *rules, RushClassLevel *class_level, int level);

/* Sets all classes but one aside if the race adventures in one at a time, and otherwise none. */
void rush_creature_settle_classes (const RushRules *rules, RushCreature *creature);

/* Gives the creature the weapons and armor of its class's kit, free of charge. */
void rush_creature_issue_arms (const RushRules *rules, RushCreature *creature);
