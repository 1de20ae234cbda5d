/* This module times actions for the sequence that counts a round in segments. */
#pragma once

#include "rules/creature/creature.h"

/* Returns the number of segments from one of the creature's actions to the next. */
int rush_segments_delay (const RushRules *rules, const RushCreature *creature);
