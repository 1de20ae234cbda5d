#include <glib/gi18n.h>

#include "cli/call.h"
#include "storage/backups.h"
#include "storage/campaign-file.h"

static gboolean
run_backups (const RushCli *cli, GError **error)
{
  g_autofree char *id = rush_campaign_id_at (cli->args[0]);
  g_autoptr (GPtrArray) backups = rush_backups_list (id);

  RUSH_EACH (const RushBackup, backup, backups)
    {
      g_autofree char *time = g_date_time_format (backup->time, "%F %T");
      g_autofree char *note = rush_backup_describe (backup, cli->args[0]);
      g_autofree char *line = g_strjoin ("\t", time, backup->path, note, NULL);

      rush_cli_print ("%s", line);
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
