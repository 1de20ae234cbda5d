/* Finds which of the user's own rulebook entries a campaign needs. */
#pragma once

#include "campaign/campaign.h"

/* Returns a new array of borrowed RushEntry: the user's entries that change the rules, those that
 * the campaign names, and those that they name in turn. */
GPtrArray *rush_campaign_list_dependencies (const RushCampaign *campaign);
