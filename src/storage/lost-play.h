/* Notices when a campaign's file has lost play, as when a sync tool puts an older copy over it or a
 * logout cuts off saves that were failing. The version that had the play is then kept for good. */
#pragma once

#include "storage/campaign-file.h"

/* In both, @file has just been read, and held @campaign. They return the path of the backup that
 * keeps the lost play, which the caller frees, or NULL if nothing is lost. */

/* Compares it with the @former contents of the file. It fails if those cannot be kept. */
char *rush_lost_play_since (const RushCampaignFile *file, const RushCampaign *campaign,
                            GBytes *former, GError **error);

/* Compares it with its latest backup. */
char *rush_lost_play_in_backups (const RushCampaignFile *file, const RushCampaign *campaign);
