/* These functions add what the window offers of desecration to an array of RushOffer. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* Adds offers to disturb a burial and to atone, for @member or, if that is NULL, the party. */
void rush_offers_add_desecration (GPtrArray *offers, const RushCampaign *campaign,
                                  const RushCreature *member);

/* Adds a chip with @creature's desecration points and their worst effect, if it has any. */
void rush_desecration_add_chip (GPtrArray *chips, const RushCampaign *campaign,
                                const RushCreature *creature);
