/* What the window offers of desecration. The offers are added to a list of RushOffer. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* Disturbing a burial and atoning, for a @member or, if that is NULL, the whole party. */
void rush_offers_add_desecration (GPtrArray *offers, const RushCampaign *campaign,
                                  const RushCreature *member);

/* Its points and their worst effect, if it has any. */
void rush_desecration_add_chip (GPtrArray *chips, const RushCampaign *campaign,
                                const RushCreature *creature);
