#include <glib/gi18n.h>

#include "cli/call.h"
#include "commands/parser/command.h"

static void
print_command (const RushCommand *command)
{
  g_autoptr (GString) usage = g_string_new (command->usage);

  g_string_replace (usage, "|", "\\|", 0);
  rush_cli_print ("| `%s` | %s |", usage->str, _ (command->summary));
}

static gboolean
run (const RushCli *cli, GError **error)
{
  for (const RushCommandSet *const *set = rush_command_sets (); *set != NULL; set++)
    {
      rush_cli_print ("\n## %s\n\n| %s | %s |\n|---|---|", _ ((*set)->title), _ ("Line"),
                      _ ("Does"));
      for (const RushCommand *command = (*set)->commands; command->usage != NULL; command++)
        print_command (command);
    }
  return TRUE;
}

const RushCliCall rush_cli_commands = {
  .name = "commands",
  .summary = N_ ("List every command line, as Markdown"),
  .run = run,
};
