/* The recap that the players get. It repeats only those log entries that were given a line for the
 * players when they were written, so what they knew then is all that it tells. */
#pragma once

#include "views/clock/recap.h"

RushRecap *rush_players_recap (const RushCampaign *campaign);

/* Returns the players' line for the end of the encounter, which names only revealed monsters, or
 * NULL if they saw nothing of it. The caller frees it. */
char *rush_players_describe_outcome (const RushCampaign *campaign);
