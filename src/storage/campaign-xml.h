/* A campaign as XML, as docs/campaign-file.md describes it. */
#pragma once

#include "campaign/campaign.h"

#define RUSH_MAX_CAMPAIGN_SIZE ((gsize) 128 * 1024 * 1024)

/* The whole campaign ready for play, or nothing. @book is a rulebook at hand, which may save
 * loading one, or NULL. The campaign has no id if the file has none, as in format 1. */
RushCampaign *rush_campaign_from_xml (GBytes *bytes, const char *path, RushRulebook *book,
                                      GError **error);

/* Just what the file records, with no rulebook, to compare with another; NULL if it is damaged. */
RushCampaign *rush_campaign_peek_xml (GBytes *bytes);

/* Just the values of its first tag, such as its id; NULL if even that is damaged. */
RushCampaign *rush_campaign_peek_xml_start (GBytes *bytes);

/* Remembers the log as it last wrote it, so that each entry is turned into text only once. */
typedef struct RushCampaignWriter RushCampaignWriter;

RushCampaignWriter *rush_campaign_writer_new (void);
void rush_campaign_writer_free (RushCampaignWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushCampaignWriter, rush_campaign_writer_free)

/* Fails instead of giving XML that could not be read back. */
GBytes *rush_campaign_writer_write (RushCampaignWriter *self, const RushCampaign *campaign,
                                    GError **error);
