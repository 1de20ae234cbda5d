/* A hoard as a card, and the encounters that it can be given to. */
#pragma once

#include "campaign/campaign.h"
#include "scene/card.h"

RushCard *rush_hoard_card (const RushHoard *self, const RushRules *rules);

/* RushOffer: the encounters that the last hoard could be given to. */
GPtrArray *rush_campaign_offer_stowing (const RushCampaign *campaign);
