/* The restrictions of class and race that a character breaks. None of them ever blocks. */
#pragma once

#include "rules/creature/creature.h"

/* A translated sentence for each, in a list that owns them. */
GPtrArray *rush_creature_list_restriction_warnings (const RushRules *rules,
                                                    const RushCreature *creature);

/* Whether one of its classes may wield or wear @item. Anything else is always allowed. */
gboolean rush_creature_may_use (const RushRules *rules, const RushCreature *creature,
                                const RushItem *item);

/* The highest level that its race reaches in that class: 0 if the class is closed to it, and
 * RUSH_MAX_LEVEL if there is no limit. */
int rush_creature_level_limit (const RushRules *rules, const RushCreature *creature,
                               const char *class_id);
