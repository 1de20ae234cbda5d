/* A hoard in words. */
#pragma once

#include "campaign/campaign.h"
#include "scene/card.h"

/* A line for the coins, one for the gems, and one for each magic item. The campaign keeps it, so
 * its units are the same in every locale. */
char *rush_hoard_describe (const RushHoard *self);

RushCard *rush_hoard_card (const RushHoard *self, const RushRules *rules);

/* RushOffer: the encounters that the last hoard could be given to. */
GPtrArray *rush_campaign_offer_stowing (const RushCampaign *campaign);
