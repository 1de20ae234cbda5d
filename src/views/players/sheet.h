/* The character sheet that a player gets on paper. */
#pragma once

#include "campaign/campaign.h"
#include "scene/card.h"

/* Returns a list that owns its RushCard: one with the name, and then one for each part. */
GPtrArray *rush_players_sheet (const RushCampaign *campaign, const RushCreature *member);
