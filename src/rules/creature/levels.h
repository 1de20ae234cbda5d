/* Death, experience, and levels lost and regained. */
#pragma once

#include "rules/creature/hit-points.h"

/* It dies at this many hit points or fewer. */
int rush_creature_death_at (const RushRules *rules, const RushCreature *creature);

/* The experience that a level takes; -1 past the class's last level. */
int rush_class_level_xp_for (const RushRules *rules, const RushClassLevel *class_level, int level);

/* Whether it has the experience for the next level. Race limits only earn a note. */
gboolean rush_class_level_can_advance (const RushRules *rules, const RushClassLevel *class_level);
gboolean rush_creature_can_advance (const RushRules *rules, const RushCreature *creature);

/* In percent. */
int rush_creature_xp_bonus (const RushRules *rules, const RushCreature *creature);
int rush_creature_explain_xp_bonus (const RushRules *rules, const RushCreature *creature,
                                    GString *breakdown);

/* What its awards are divided by, until a second class catches up with the first. */
int rush_creature_xp_divisor (const RushRules *rules, const RushCreature *creature);

/* Adds its bonus to a share, divides that among its classes, and returns it. */
int rush_creature_earn (const RushRules *rules, RushCreature *creature, int share);

/* What it is worth to those who overcome it. */
int rush_creature_xp_value (const RushRules *rules, const RushCreature *creature);

/* Remembers the level that @class_level is about to leave. A stat block has a NULL career. */
void rush_creature_record_level (RushCreature *creature, const RushClassLevel *class_level,
                                 gboolean drained);

/* One level each. Draining fails at level 0, and restoring when no drained level is left. */
gboolean rush_creature_drain (const RushRules *rules, RushCreature *creature);
gboolean rush_creature_restore (RushCreature *creature);
int rush_creature_levels_drained (const RushCreature *creature);
