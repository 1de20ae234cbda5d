/* What a campaign needs of its rulebook. */
#pragma once

#include "campaign/campaign.h"

/* Returns the user's own entries that the campaign depends on: those that change the rules, those
 * that it names, and those that they name in turn. The list does not own them. */
GPtrArray *rush_campaign_list_dependencies (const RushCampaign *campaign);
