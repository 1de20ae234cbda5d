/* The ways into an encounter. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* RushOffer: rolling an encounter here, or for any level or terrain, and the prepared ones. */
GPtrArray *rush_encounter_menu_list (const RushCampaign *campaign);

/* Whether the game has mass combat, in which one creature stands for a unit. */
gboolean rush_fight_has_units (const RushRules *rules);
