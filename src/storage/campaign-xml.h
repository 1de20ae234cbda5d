/* A campaign as XML, as docs/campaign-file.md describes it. */
#pragma once

#include "campaign/campaign.h"

#define RUSH_MAX_CAMPAIGN_SIZE ((gsize) 128 * 1024 * 1024)

/* The rulebook of the campaign's game, or the first game's if that has gone. @at_hand, which may be
 * NULL, saves the loading if it is of that game. */
RushRulebook *rush_campaign_load_rulebook (const RushCampaign *campaign, RushRulebook *at_hand);

/* The whole campaign ready for play, or nothing. @book is a rulebook at hand, or NULL. */
RushCampaign *rush_campaign_from_xml (GBytes *bytes, const char *path, RushRulebook *book,
                                      GError **error);

/* A sentence for the referee if the campaign's own game has gone; else NULL. */
char *rush_campaign_describe_lost_game (const RushCampaign *campaign);

/* Remembers the log as it last wrote it, so that each entry is turned into text only once. */
typedef struct RushCampaignWriter RushCampaignWriter;

RushCampaignWriter *rush_campaign_writer_new (void);
void rush_campaign_writer_free (RushCampaignWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushCampaignWriter, rush_campaign_writer_free)

/* Fails instead of giving XML that could not be read back. */
GBytes *rush_campaign_writer_write (RushCampaignWriter *self, const RushCampaign *campaign,
                                    GError **error);
