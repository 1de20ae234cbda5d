/* This module handles experience, levels lost and regained, and the point of death. */
#pragma once

#include "rules/creature/hit-points.h"

/* Returns the hit points at or below which the creature dies. */
int rush_creature_death_at (const RushRules *rules, const RushCreature *creature);

/* Returns the experience that @level takes, or -1 past the class's last level. */
int rush_class_level_xp_for (const RushRules *rules, const RushClassLevel *class_level, int level);

/* These check for the next level's experience. A race's level limit only gives a warning. */
gboolean rush_class_level_can_advance (const RushRules *rules, const RushClassLevel *class_level);
gboolean rush_creature_can_advance (const RushRules *rules, const RushCreature *creature);

/* These return the bonus in percent. */
int rush_creature_xp_bonus (const RushRules *rules, const RushCreature *creature);
int rush_creature_explain_xp_bonus (const RushRules *rules, const RushCreature *creature,
                                    GString *breakdown);

/* Returns what awards are divided by, which is 1 once a second class catches up with the first. */
int rush_creature_xp_divisor (const RushRules *rules, const RushCreature *creature);

/* Awards @share plus the creature's bonus, divided among its classes. Returns the whole amount. */
int rush_creature_earn (const RushRules *rules, RushCreature *creature, int share);

/* Returns the experience for overcoming the creature. */
int rush_creature_xp_value (const RushRules *rules, const RushCreature *creature);

/* Records the level that @class_level is about to leave. Pass NULL for a stat block. */
void rush_creature_record_level (RushCreature *creature, const RushClassLevel *class_level,
                                 gboolean drained);

/* These take or give back one level. They return FALSE at level 0, and if none was drained. */
gboolean rush_creature_drain (const RushRules *rules, RushCreature *creature);
gboolean rush_creature_restore (RushCreature *creature);
int rush_creature_levels_drained (const RushCreature *creature);
