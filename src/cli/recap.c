#include <glib/gi18n.h>

#include "campaign/explore/evening.h"
#include "cli/call.h"

static gboolean
run_recap (const RushCli *cli, GError **error)
{
  g_autoptr (RushCampaign) campaign = rush_cli_load_campaign (cli->args[0], error);
  g_autoptr (RushRecap) recap = NULL;
  g_autofree char *markdown = NULL;

  if (campaign == NULL)
    return FALSE;
  recap = rush_recap_new (campaign);
  markdown = rush_recap_to_markdown (recap);
  rush_cli_print ("%s", g_strchomp (markdown));
  return TRUE;
}

const RushCliCall rush_cli_recap = {
  .name = "recap",
  .usage = N_ ("FILE"),
  .summary = N_ ("Print the last evening’s recap as Markdown"),
  .min_args = 1,
  .max_args = 1,
  .run = run_recap,
};
