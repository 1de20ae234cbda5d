/* This module lists the class and race restrictions that a character breaks. They only warn. */
#pragma once

#include "rules/creature/creature.h"

/* Returns a translated sentence for each. The caller frees the array, which owns the strings. */
GPtrArray *rush_creature_list_restriction_warnings (const RushRules *rules,
                                                    const RushCreature *creature);

/* Returns whether one of the creature's classes may use @item. Only arms and armor can fail. */
gboolean rush_creature_may_use (const RushRules *rules, const RushCreature *creature,
                                const RushItem *item);

/* Returns the highest level that the creature's race reaches in that class: 0 if the class is
 * closed to it, and RUSH_MAX_LEVEL if there is no limit. */
int rush_creature_level_limit (const RushRules *rules, const RushCreature *creature,
                               const char *class_id);
