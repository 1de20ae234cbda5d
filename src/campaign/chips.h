/* Whatever is wrong with a being, or due, as the chips on its card. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/offer.h"

/* RushOffer, the gravest first. For anyone in the party or the encounter. */
GPtrArray *rush_being_list_chips (const RushCampaign *campaign, const RushBeing *being);
