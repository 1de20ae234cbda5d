#pragma once

#include "rules/creature/creature.h"

/* The segments from one of its actions to the next, when a round is fought in segments. */
int rush_segments_delay (const RushRules *rules, const RushCreature *creature);
