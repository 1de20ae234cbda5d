/* What the window's clock shows and offers. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* "Day 3 14:20 ☼", with ☾ by night. */
char *rush_clock_status_time (const RushCampaign *campaign);

/* The place and the nearest timer, as briefly as "Dungeon 2 · Torch 0:40". */
char *rush_clock_status_brief (const RushCampaign *campaign);

/* Whether a timer ends within a turn, or the party is lost. */
gboolean rush_clock_status_is_urgent (const RushCampaign *campaign);

/* The moon, the next wandering check and the rations, as sentences. */
char *rush_clock_status_outlook (const RushCampaign *campaign);

/* RushOffer: headings, each with its buttons as choices. */
GPtrArray *rush_clock_status_list_offers (const RushCampaign *campaign);

/* Starting an evening, or ending the one that is running. */
void rush_offers_add_evening (GPtrArray *offers, const RushCampaign *campaign);
