/* Death, experience, and levels lost and regained. */
#pragma once

#include "rules/being/hit-points.h"

/* It dies at this many hit points or fewer. */
int rush_being_death_at (const RushRules *rules, const RushBeing *being);

/* The experience that a level takes; -1 past the class's last level. */
int rush_career_xp_for (const RushRules *rules, const RushCareer *career, int level);

/* Whether it has the experience for the next level. Race limits only earn a note. */
gboolean rush_career_can_advance (const RushRules *rules, const RushCareer *career);
gboolean rush_being_can_advance (const RushRules *rules, const RushBeing *being);

/* In percent. */
int rush_being_xp_bonus (const RushRules *rules, const RushBeing *being);
int rush_being_explain_xp_bonus (const RushRules *rules, const RushBeing *being, GString *working);

/* What its awards are divided by, until a second class catches up with the first. */
int rush_being_xp_divisor (const RushRules *rules, const RushBeing *being);

/* Adds its bonus to a share, divides that among its classes, and returns it. */
int rush_being_earn (const RushRules *rules, RushBeing *being, int share);

/* What it is worth to those who overcome it. */
int rush_being_xp_value (const RushRules *rules, const RushBeing *being);

/* Remembers the level that @career is about to leave. A stat block has a NULL career. */
void rush_being_mark_milestone (RushBeing *being, const RushCareer *career, gboolean drained);

/* One level each. Draining fails at level 0, and restoring when no drained level is left. */
gboolean rush_being_drain (const RushRules *rules, RushBeing *being);
gboolean rush_being_restore (RushBeing *being);
int rush_being_levels_drained (const RushBeing *being);
