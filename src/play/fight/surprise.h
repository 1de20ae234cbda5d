/* Who is caught off guard, and so loses the first round. */
#pragma once

#include "play/play.h"

/* If both are, neither gains. */
void rush_play_surprise (RushPlay *play, gboolean party, gboolean foes);

/* Dice: one for the party, and then one for its foes. */
void rush_play_roll_surprise (RushPlay *play);
