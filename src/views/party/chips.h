/* Whatever is wrong with a creature, or due, as the chips on its card. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* RushOffer, the gravest first. For anyone in the party or the encounter. */
GPtrArray *rush_creature_list_chips (const RushCampaign *campaign, const RushCreature *creature);
