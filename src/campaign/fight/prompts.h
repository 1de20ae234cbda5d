/* What a fight offers the referee now. Each of these gives a list of RushOffer. */
#pragma once

#include "campaign/fight/aim.h"

/* Whatever has come due or become possible: surprise, morale, a horror, turning, a breath, wounds
 * to bind, loyalty. */
GPtrArray *rush_fight_list_prompts (const RushAim *aim);

/* Wounds to bind, between fights. */
GPtrArray *rush_fight_list_aftercare (const RushCampaign *campaign);

/* The last hit that can be traded, with the earlier ones as its choices, and then each effect that
 * it can be traded for. Empty if there is none. */
GPtrArray *rush_fight_list_trades (const RushCampaign *campaign);

/* All else that can be done to those who are picked. */
GPtrArray *rush_fight_list_deeds (const RushAim *aim);

/* What can be done to the fight as a whole. */
GPtrArray *rush_fight_list_steps (const RushCampaign *campaign);
