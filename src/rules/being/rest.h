#pragma once

#include "rules/being/being.h"

/* A long rest restores sanity and renews spells. A whole day of rest also heals. */
void rush_being_rest (const RushRules *rules, RushBeing *being, gboolean whole_day);
