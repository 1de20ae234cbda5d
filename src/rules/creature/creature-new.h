/* New creatures, from a stat block or a class. They have no id, name or hit points yet. */
#pragma once

#include "rules/creature/creature.h"

/* This game's monster, or else another game's; "game/id" names that game's own. Or NULL. */
const RushMonster *rush_monster_find (const RushRules *rules, const char *id);

/* The one of its sizes that has @hit_dice; or NULL. */
const RushVariant *rush_monster_find_size (const RushMonster *monster, int hit_dice);

/* @size is NULL for a monster that has only one. */
RushCreature *rush_creature_new_monster (const RushMonster *monster, const RushVariant *size);

/* The table that gives a dragon's hit points per die; NULL for most monsters. */
const RushTable *rush_monster_ages (const RushRules *rules, const RushMonster *monster);

/* Sets its hit points per die from the row of that table for @age, which with 0 is rolled. Returns
 * the row's name; NULL if it has no age. */
const char *rush_creature_set_age (const RushRules *rules, RushCreature *creature, int age,
                                   RushRoller *roller);

/* Sets a dragon's challenge level and experience, if its hit points decide them. */
void rush_creature_rate (const RushRules *rules, RushCreature *creature);

/* @class_ids are joined by slashes. It has the usual race and alignment for them. */
RushCreature *rush_creature_new_classed (const RushRules *rules, const char *class_ids, int level);

/* Gives it those classes in place of its own, keeping the progress in any that stay. */
void rush_creature_set_classes (const RushRules *rules, RushCreature *creature,
                                const char *class_ids);

/* Moves a career to @level, and its experience into that level's range. */
void rush_class_level_set (const RushRules *rules, RushClassLevel *class_level, int level);

/* Puts all classes but one aside if its race adventures in one at a time, and else none. */
void rush_creature_settle_classes (const RushRules *rules, RushCreature *creature);

/* Arms it with the weapons and armor of its class's kit, free of charge. */
void rush_creature_issue_arms (const RushRules *rules, RushCreature *creature);
