/* The only way from a campaign to the players' screen. */
#pragma once

#include "campaign/campaign.h"
#include "scene/card.h"

/* The live slide, with all that the players may know of the game copied into it. Whatever this
 * does not copy is secret. */
RushSlide *rush_campaign_slide (const RushCampaign *campaign);

/* What the players see: that slide, or the frozen one. */
RushScene *rush_campaign_scene (const RushCampaign *campaign);
