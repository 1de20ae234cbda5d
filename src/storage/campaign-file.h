/* A campaign's file, which is only ever replaced while it still holds what was last read from it or
 * written to it. One thread at a time may use it. */
#pragma once

#include <gio/gio.h>

#include "campaign/campaign.h"

#define RUSH_CAMPAIGN_SUFFIX ".rushlight"

typedef struct RushCampaignFile RushCampaignFile;

RushCampaignFile *rush_campaign_file_new (const char *path);

/* Returns a file with a free name like @title, in the data folder's "campaigns". */
RushCampaignFile *rush_campaign_file_new_unused (const char *title);
void rush_campaign_file_free (RushCampaignFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushCampaignFile, rush_campaign_file_free)

const char *rush_campaign_file_path (const RushCampaignFile *self);

/* Returns what the file held when it was last read or written, or NULL before that. */
GBytes *rush_campaign_file_contents (const RushCampaignFile *self);

/* Returns whether @path is named as a campaign is, in this release or an older one. */
gboolean rush_path_is_campaign (const char *path);

/* Returns the id under which the campaign at @path has its backups, even if the file is damaged or
 * gone. The caller frees it. */
char *rush_campaign_id_at (const char *path);

/* @book is as for rush_campaign_from_xml(). */
RushCampaign *rush_campaign_file_load (RushCampaignFile *self, RushRulebook *book, GError **error);

/* Keeps whatever is there now among the backups of the campaign with that @id, and lets the next
 * save replace it. */
gboolean rush_campaign_file_claim (RushCampaignFile *self, const char *id, GError **error);

/* Fails with G_IO_ERROR_WRONG_ETAG if something else is there now. Makes a backup if one is due.
 * A file of an older format, or with entries that the save would change, is not replaced until it
 * has one. */
gboolean rush_campaign_file_save (RushCampaignFile *self, const RushCampaign *campaign,
                                  GError **error);

/* Returns whether another program has changed the file. A file that has gone has not changed. */
gboolean rush_campaign_file_has_changed (const RushCampaignFile *self);

/* Returns whether a file that has been read or written is no longer there. */
gboolean rush_campaign_file_is_gone (const RushCampaignFile *self);

/* Returns the path of the one campaign in the same folder that is this one under a new name, or
 * NULL. The caller frees it, and may go on there with the second call. */
char *rush_campaign_file_find_renamed (const RushCampaignFile *self);
void rush_campaign_file_set_path (RushCampaignFile *self, const char *path);

/* Deletes the file, unless something else is there now. */
void rush_campaign_file_delete (const RushCampaignFile *self);

/* Backs up what the file last held, even if no backup is due. */
void rush_campaign_file_back_up (const RushCampaignFile *self);

/* Backs up a version that is about to be replaced. That backup is never thinned out. */
gboolean rush_campaign_file_keep (const RushCampaignFile *self, GError **error);
