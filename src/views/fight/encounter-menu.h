/* The ways into an encounter. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* RushOffer: rolling an encounter here, or for any level or terrain, and the prepared ones. */
GPtrArray *rush_encounter_menu_list (const RushCampaign *campaign);

/* RushOffer for each monster and class that has @query in its name or kinds, the best first. Its
 * line is only the word that "spawn" knows it by. With none of its own, the other games lend
 * theirs. */
GPtrArray *rush_fight_list_foes (const RushRules *rules, const char *query);

/* Whether the game has mass combat, in which one creature stands for a unit. */
gboolean rush_fight_has_units (const RushRules *rules);
