/* What the window's clock shows and offers. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/offer.h"

/* "Day 3 14:20 ☼", with ☾ by night. */
char *rush_dial_time (const RushCampaign *campaign);

/* The place and the nearest timer, as briefly as "Dungeon 2 · Torch 0:40". */
char *rush_dial_brief (const RushCampaign *campaign);

/* Whether a timer ends within a turn, or the party is lost. */
gboolean rush_dial_is_urgent (const RushCampaign *campaign);

/* The moon, the next wandering check and the rations, as sentences. */
char *rush_dial_outlook (const RushCampaign *campaign);

/* RushOffer: headings, each with its buttons as choices. */
GPtrArray *rush_dial_list_offers (const RushCampaign *campaign);

/* Starting an evening, or ending the one that is running. */
void rush_offers_add_evening (GPtrArray *offers, const RushCampaign *campaign);
