/* Badges put the party's initials on the rows and columns that apply to them, for the referee
 * only. */
#pragma once

#include "campaign/campaign.h"
#include "scene/badge.h"

/* Returns a new array of RushBadge for the card of @table. */
GArray *rush_table_badges (const RushCampaign *campaign, const RushTable *table);
