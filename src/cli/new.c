#include <glib/gi18n.h>

#include "cli/call.h"
#include "commands/sample.h"
#include "storage/campaign-file.h"
#include "storage/library.h"

static char *preset_id;
static gboolean with_sample;

static const GOptionEntry options[] = {
  { "rules", 0, 0, G_OPTION_ARG_STRING, &preset_id, N_ ("The preset of rule switches"),
    N_ ("PRESET") },
  { "sample", 0, 0, G_OPTION_ARG_NONE, &with_sample, N_ ("Start with the sample party") },
  { NULL },
};

static RushCampaign *
make_campaign (const RushCli *cli, GError **error)
{
  g_autoptr (RushRulebook) book = rush_library_load (cli->game, error);

  if (book == NULL)
    return NULL;

  rush_cli_warn_of_faults (rush_rulebook_faults (book));
  return with_sample ? rush_campaign_new_sample (book, preset_id, error)
                     : rush_campaign_new (book, preset_id, error);
}

static gboolean
run_new (const RushCli *cli, GError **error)
{
  g_autoptr (RushCampaignFile) file = rush_campaign_file_new (cli->args[0]);
  g_autoptr (RushCampaign) campaign = NULL;

  if (rush_cli_check_writable (cli->args[0], error))
    campaign = make_campaign (cli, error);

  return campaign != NULL && rush_campaign_file_save (file, campaign, error);
}

const RushCliCall rush_cli_new = {
  .name = "new",
  .usage = N_ ("FILE"),
  .summary = N_ ("Start a campaign"),
  .min_args = 1,
  .max_args = 1,
  .options = RUSH_CLI_GAME,
  .run = run_new,
  .own_options = options,
};
