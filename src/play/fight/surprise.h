/* Decides which side is surprised, and so loses the first round. */
#pragma once

#include "play/play.h"

/* Records who is surprised. If both sides are, neither gains. */
void rush_play_surprise (RushPlay *play, gboolean party, gboolean foes);

/* Rolls one die for the party, and then one for its foes. */
void rush_play_roll_surprise (RushPlay *play);
