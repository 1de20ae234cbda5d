/* New beings, from a stat block or a class. They have no id, name or hit points yet. */
#pragma once

#include "rules/being/being.h"

/* This game's monster, or else another game's; "game/id" names that game's own. Or NULL. */
const RushMonster *rush_monster_find (const RushRules *rules, const char *id);

/* Of its sizes it takes the one with @hit_dice, or any. It rolls only a dragon's age. */
RushBeing *rush_being_new_monster (const RushRules *rules, const RushMonster *monster, int hit_dice,
                                   RushRoller *roller);

/* The same for a size already chosen; @variant is NULL for a monster that has only one. */
RushBeing *rush_being_new_variant (const RushRules *rules, const RushMonster *monster,
                                   const RushVariant *variant, RushRoller *roller);

/* Sets its hit points per die from a row of its table of ages; NULL if it has none. */
const RushRow *rush_being_roll_age (const RushRules *rules, RushBeing *being, RushRoller *roller);

/* @class_ids are joined by slashes. It has the usual race and alignment for them. */
RushBeing *rush_being_new_classed (const RushRules *rules, const char *class_ids, int level);

/* Gives it those classes in place of its own, keeping the progress in any that stay. */
void rush_being_set_classes (const RushRules *rules, RushBeing *being, const char *class_ids);

/* Moves a career to @level, and its experience into that level's range. */
void rush_career_set_level (const RushRules *rules, RushCareer *career, int level);

/* Puts all classes but one aside if its race adventures in one at a time, and else none. */
void rush_being_settle_classes (const RushRules *rules, RushBeing *being);

/* Arms it with the weapons and armor of its class's kit, free of charge. */
void rush_being_issue_arms (const RushRules *rules, RushBeing *being);
