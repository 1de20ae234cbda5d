/* What the referee may choose to do in a fight, besides attack. Each gives a list of RushOffer. */
#pragma once

#include "views/fight/fight-selection.h"

/* The last hit that can be traded, with the earlier ones as its choices, and then each effect that
 * it can be traded for. Empty if there is none. */
GPtrArray *rush_fight_list_trades (const RushCampaign *campaign);

/* All else that can be done to those who are picked. */
GPtrArray *rush_fight_list_actions (const RushFightSelection *selection);

/* What can be done to the fight as a whole. */
GPtrArray *rush_fight_list_steps (const RushCampaign *campaign);
