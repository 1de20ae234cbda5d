/* What ending the fight would give, to be seen before it is given. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* RushOffer for the dead, the departed and the standing of each group, with their experience as its
 * detail. Those that count have a good tone, and a line changes whether they do. */
GPtrArray *rush_xp_preview_list_overcome (const RushCampaign *campaign);

typedef struct
{
  const RushCreature *member;
  int share;
  int bonus; /* In percent */
  int earned;
  gboolean advances;
} RushShare;

/* RushShare for everyone who would get any of the monsters' experience, and of that for @gold. */
GArray *rush_xp_preview_list_shares (const RushCampaign *campaign, double gold);

/* Whether no foe is left in the fight, so that ending it is the next thing to do. */
gboolean rush_xp_preview_is_due (const RushCampaign *campaign);

/* Returns what an encounter with no fight has to give, such as its gold, a line for each thing.
 * It is NULL if there is nothing. */
char *rush_xp_preview_describe_unclaimed (const RushCampaign *campaign);

/* Returns the offers to share that out or to leave it, as RushOffer. */
GPtrArray *rush_xp_preview_list_claims (void);
