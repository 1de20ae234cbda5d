/* What a campaign names that its rulebook lacks, as after a slip in editing the file. */
#pragma once

#include "campaign/campaign.h"

/* Returns a sentence for each unknown thing, a line each, or NULL if there is none. The caller
 * frees it. */
char *rush_campaign_describe_unknowns (const RushCampaign *campaign);
