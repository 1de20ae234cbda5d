#include <glib/gi18n.h>

#include "cli/call.h"
#include "views/players/recap.h"

static gboolean for_referee;

static const GOptionEntry options[] = {
  { "referee", 0, 0, G_OPTION_ARG_NONE, &for_referee,
    N_ ("The referee’s recap, with the secrets") },
  { NULL },
};

static gboolean
run_recap (const RushCli *cli, GError **error)
{
  g_autoptr (RushCampaign) campaign = rush_cli_load_campaign (cli->args[0], error);
  g_autoptr (RushRecap) recap = NULL;
  g_autofree char *markdown = NULL;

  if (campaign == NULL)
    return FALSE;
  recap = for_referee ? rush_referee_recap (campaign) : rush_players_recap (campaign);
  markdown = rush_recap_to_markdown (recap);
  rush_cli_print ("%s", g_strchomp (markdown));
  return TRUE;
}

const RushCliCall rush_cli_recap = {
  .name = "recap",
  .usage = N_ ("FILE"),
  .summary = N_ ("Print the players’ recap of the last evening as Markdown"),
  .min_args = 1,
  .max_args = 1,
  .run = run_recap,
  .own_options = options,
};
