/* A campaign as XML, as docs/campaign-file.md describes it. */
#pragma once

#include "campaign/campaign.h"

#define RUSH_MAX_CAMPAIGN_SIZE ((gsize) 128 * 1024 * 1024)

/* Returns the whole campaign ready for play, or NULL. @book is a rulebook at hand, which may save
 * loading one, or NULL. The campaign has no id if the file has none, as in format 1. */
RushCampaign *rush_campaign_from_xml (GBytes *bytes, const char *path, RushRulebook *book,
                                      GError **error);

/* Returns what the file records, with no rulebook, for comparing. Returns NULL if it is damaged. */
RushCampaign *rush_campaign_peek_xml (GBytes *bytes);

/* Returns only the values of the file's first tag, such as its id, or NULL if that is damaged. */
RushCampaign *rush_campaign_peek_xml_start (GBytes *bytes);

/* A writer remembers the log as it last wrote it, so each entry becomes text only once. */
typedef struct RushCampaignWriter RushCampaignWriter;

RushCampaignWriter *rush_campaign_writer_new (void);
void rush_campaign_writer_free (RushCampaignWriter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushCampaignWriter, rush_campaign_writer_free)

/* Fails instead of giving XML that could not be read back. */
GBytes *rush_campaign_writer_write (RushCampaignWriter *self, const RushCampaign *campaign,
                                    GError **error);
