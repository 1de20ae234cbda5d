/* These functions show a hoard as a new card, and list the encounters that it can be given to. */
#pragma once

#include "campaign/campaign.h"
#include "scene/card.h"

RushCard *rush_hoard_card (const RushHoard *self, const RushRules *rules);

/* Returns a new array of RushOffer, one for each encounter that the last hoard could go to. */
GPtrArray *rush_campaign_offer_stowing (const RushCampaign *campaign);
