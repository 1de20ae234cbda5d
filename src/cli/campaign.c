/* What the calls that take a campaign share. */
#include <glib/gi18n.h>

#include "cli/call.h"
#include "storage/campaign-file.h"
#include "storage/campaign-xml.h"

void
rush_cli_warn_of_campaign (const RushCampaign *campaign)
{
  g_autofree char *lost_game = rush_campaign_describe_lost_game (campaign);

  rush_cli_warn_of_faults (rush_rulebook_faults (campaign->rules.book));
  if (lost_game != NULL)
    rush_cli_warn ("%s", lost_game);
}

RushCampaign *
rush_cli_load_campaign (const char *path, GError **error)
{
  g_autoptr (RushCampaignFile) file = rush_campaign_file_new (path);
  RushCampaign *campaign = rush_campaign_file_load (file, NULL, error);

  if (campaign != NULL)
    rush_cli_warn_of_campaign (campaign);
  return campaign;
}

gboolean
rush_cli_check_writable (const char *path, GError **error)
{
  if (!g_str_equal (path, "-"))
    return TRUE;

  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       _ ("This call saves its campaign, so it needs a file and not “-”"));
  return FALSE;
}
