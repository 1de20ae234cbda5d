/* The encounter menu offers what can start an encounter. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* Returns a new array of RushOffer, to roll an encounter here or for any level or terrain, or to
 * start a prepared one. */
GPtrArray *rush_encounter_menu_list (const RushCampaign *campaign);

/* Returns whether the game has mass combat, in which one creature stands for a unit. */
gboolean rush_fight_has_units (const RushRules *rules);
