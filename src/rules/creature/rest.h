/* This module applies the effects of rest to a creature. */
#pragma once

#include "rules/creature/creature.h"

/* Applies a long rest that ends at @now: it restores sanity, and renews spells unless another rest
 * has done so on that calendar day. A whole day of rest also heals. */
void rush_creature_rest (const RushRules *rules, RushCreature *creature, gboolean whole_day,
                         int now);
