/* The party's initials on the rows and columns that apply to them: for the referee's eyes only. */
#pragma once

#include "campaign/campaign.h"
#include "scene/badge.h"

/* RushBadge, for the card of @table. */
GArray *rush_table_badges (const RushCampaign *campaign, const RushTable *table);
