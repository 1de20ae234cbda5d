/* This file loads and checks campaigns for the calls that take one. */
#include <glib/gi18n.h>

#include "campaign/unknowns.h"
#include "cli/call.h"
#include "storage/campaign-file.h"
#include "storage/carried.h"

void
rush_cli_warn_of_campaign (const RushCampaign *campaign)
{
  g_autoptr (GPtrArray) carried = rush_rulebook_list_carried_rules (campaign->rules.book);
  g_autofree char *unknowns = rush_campaign_describe_unknowns (campaign);
  g_autofree char *changes = rush_carried_describe_changes (campaign);

  rush_cli_warn_of_faults (rush_rulebook_faults (campaign->rules.book));
  if (unknowns != NULL)
    rush_cli_warn ("%s", unknowns);
  if (changes != NULL)
    rush_cli_warn ("%s", changes);
  RUSH_EACH (const RushEntry, entry, carried)
    rush_cli_warn (_ ("The campaign plays by its own copy of “%s”, which your tables folder lacks"),
                   rush_entry_title (entry));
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
