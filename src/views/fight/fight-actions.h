/* These functions list what the referee may do in a fight, besides attack. Each returns a new array
 * of RushOffer. */
#pragma once

#include "views/fight/fight-selection.h"

/* Lists the last hit that can be traded, with the earlier ones as its choices, and then each effect
 * that it can be traded for. The array is empty if there is no such hit. */
GPtrArray *rush_fight_list_trades (const RushCampaign *campaign);

/* Lists all else that can be done to the creatures that are picked. */
GPtrArray *rush_fight_list_actions (const RushFightSelection *selection);

/* Lists what can be done to the fight as a whole. */
GPtrArray *rush_fight_list_steps (const RushCampaign *campaign);
