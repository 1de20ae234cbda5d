/* A campaign's file, which is only ever replaced while it still holds what was last read from it or
 * written to it. One thread at a time may use it. */
#pragma once

#include <gio/gio.h>

#include "campaign/campaign.h"

typedef struct RushCampaignFile RushCampaignFile;

RushCampaignFile *rush_campaign_file_new (const char *path);

/* With a name like @title that is still free, in the data folder's "campaigns". */
RushCampaignFile *rush_campaign_file_new_unused (const char *title);
void rush_campaign_file_free (RushCampaignFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushCampaignFile, rush_campaign_file_free)

const char *rush_campaign_file_path (const RushCampaignFile *self);

/* The name of the file at @path without its ending, to show. */
char *rush_campaign_title (const char *path);

/* @book is as for rush_campaign_from_xml(). */
RushCampaign *rush_campaign_file_load (RushCampaignFile *self, RushRulebook *book, GError **error);

/* Backs up whatever is there now, and lets the next save replace it. */
gboolean rush_campaign_file_claim (RushCampaignFile *self, GError **error);

/* Fails with G_IO_ERROR_WRONG_ETAG if something else is there now. Makes a backup if one is due. */
gboolean rush_campaign_file_save (RushCampaignFile *self, const RushCampaign *campaign,
                                  GError **error);

/* Whether something else is there now. A file that has gone has not changed. */
gboolean rush_campaign_file_has_changed (const RushCampaignFile *self);

/* Backs up what it last held, due or not. */
void rush_campaign_file_back_up (const RushCampaignFile *self);
