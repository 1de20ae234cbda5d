/* What the window offers of desecration. The offers are added to a list of RushOffer. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/offer.h"

/* Returns how much gold @member can give, from their own and the purse together. */
double rush_member_gold_to_give (const RushCampaign *campaign, const RushBeing *member);

/* Disturbing a burial and atoning, for a @member or, if that is NULL, the whole party. */
void rush_offers_add_desecration (GPtrArray *offers, const RushCampaign *campaign,
                                  const RushBeing *member);

/* Its points and their worst effect, if it has any. */
void rush_desecration_add_chip (GPtrArray *chips, const RushCampaign *campaign,
                                const RushBeing *being);
