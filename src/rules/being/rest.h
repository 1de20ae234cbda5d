#pragma once

#include "rules/being/being.h"

/* A long rest that ends at @now restores sanity, and renews spells unless another rest has done so
 * on that calendar day. A whole day of rest also heals. */
void rush_being_rest (const RushRules *rules, RushBeing *being, gboolean whole_day, int now);
