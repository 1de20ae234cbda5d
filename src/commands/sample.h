/* Makes the sample campaign. */
#pragma once

#include "campaign/campaign.h"

/* Returns a new campaign with the sample party in it. A NULL @preset_id is the first preset. */
RushCampaign *rush_campaign_new_sample (RushRulebook *book, const char *preset_id, GError **error);
