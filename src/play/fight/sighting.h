/* What the encounter tables give, until the referee meets or evades it. A newer sighting comes
 * first, and the older ones wait behind it. */
#pragma once

#include "play/play.h"

/* Rolls on the encounter tables of the dungeon level or terrain. A @terrain of NULL means the
 * dungeon. */
gboolean rush_play_sight (RushPlay *play, int depth, const char *terrain, GError **error);

/* These answer the newest sighting. A @count other than 0 replaces the number of its first band. */
gboolean rush_play_meet (RushPlay *play, int count, GError **error);
gboolean rush_play_evade (RushPlay *play, GError **error);

/* Who comes with the first band and who is still waiting, a line each; NULL if no one. */
char *rush_sighting_describe_others (const RushEncounter *encounter);
