#include <glib/gi18n.h>

#include "cli/call.h"
#include "storage/library.h"

static gboolean
run_check (const RushCli *cli, GError **error)
{
  g_autoptr (GPtrArray) faults =
      rush_library_check ((const char *const *) cli->args, cli->game, error);

  if (faults == NULL)
    return FALSE;

  rush_cli_warn_of_faults (faults);
  return faults->len == 0;
}

const RushCliCall rush_cli_check = {
  .name = "check",
  .usage = N_ ("PATH…"),
  .summary = N_ ("Check table files, or folders of them"),
  .min_args = 1,
  .max_args = G_MAXINT,
  .options = RUSH_CLI_GAME,
  .run = run_check,
};
