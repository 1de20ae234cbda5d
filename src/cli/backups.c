#include <glib/gi18n.h>

#include "cli/call.h"
#include "storage/backups.h"

static gboolean
run_backups (const RushCli *cli, GError **error)
{
  g_autoptr (GPtrArray) backups = rush_backups_list (cli->args[0]);

  RUSH_EACH (const RushBackup, backup, backups)
    {
      g_autofree char *time = g_date_time_format (backup->time, "%F %T");

      rush_cli_print ("%s\t%s", time, backup->path);
    }
  if (backups->len == 0)
    rush_cli_warn (_ ("%s has no backups"), cli->args[0]);
  return TRUE;
}

const RushCliCall rush_cli_backups = {
  .name = "backups",
  .usage = N_ ("FILE"),
  .summary = N_ ("List a campaign’s backups, newest first"),
  .min_args = 1,
  .max_args = 1,
  .run = run_backups,
};
