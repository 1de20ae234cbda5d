/* This is the only way from a campaign to the players' screen. */
#pragma once

#include "campaign/campaign.h"
#include "scene/card.h"

/* Returns the live slide, with all that the players may know of the game copied into it. Whatever
 * this does not copy is secret. The caller unrefs it. */
RushSlide *rush_campaign_slide (const RushCampaign *campaign);

/* Returns what the players see, made from that slide or the frozen one. The caller unrefs it. */
RushScene *rush_campaign_scene (const RushCampaign *campaign);
