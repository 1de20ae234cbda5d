#include <glib/gi18n.h>

#include "base/dice/odds.h"
#include "cli/call.h"

/* The arguments are joined, so that "d4 + 2" needs no quotes. */
static RushDice *
parse_dice (const RushCli *cli, GError **error)
{
  g_autofree char *joined = g_strjoinv (" ", cli->args);
  g_autofree char *text = g_utf8_make_valid (joined, -1);

  return rush_dice_parse (text, error);
}

static gboolean
run_roll (const RushCli *cli, GError **error)
{
  g_autoptr (RushDice) dice = parse_dice (cli, error);
  g_autoptr (GString) breakdown = g_string_new (NULL);
  RushRoller roller;
  int total;

  if (dice == NULL)
    return FALSE;

  rush_roller_init (&roller, cli->seed);
  total = rush_dice_roll (dice, &roller, breakdown);
  if (cli->json == NULL)
    {
      rush_cli_print ("%s", breakdown->str);
      return TRUE;
    }

  json_builder_begin_object (cli->json);
  rush_json_add_text (cli->json, "dice", rush_dice_to_string (dice));
  rush_json_add_int (cli->json, "total", total);
  rush_json_add_text (cli->json, "working", breakdown->str);
  json_builder_end_object (cli->json);
  return TRUE;
}

static void
add_odds (JsonBuilder *json, const RushDice *dice, const RushOdds *odds)
{
  json_builder_begin_object (json);
  rush_json_add_text (json, "dice", rush_dice_to_string (dice));
  rush_json_add_int (json, "min", odds->outcomes[0].total);
  rush_json_add_int (json, "max", odds->outcomes[odds->n_outcomes - 1].total);
  rush_json_add_double (json, "mean", odds->mean);
  json_builder_begin_array (json_builder_set_member_name (json, "outcomes"));
  for (guint i = 0; i < odds->n_outcomes; i++)
    {
      json_builder_begin_object (json);
      rush_json_add_int (json, "total", odds->outcomes[i].total);
      rush_json_add_double (json, "chance", odds->outcomes[i].chance);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static void
print_odds (const RushDice *dice, const RushOdds *odds)
{
  double at_least = 1;

  rush_cli_print (_ ("%s: from %d to %d, and %g on average"), rush_dice_to_string (dice),
                  odds->outcomes[0].total, odds->outcomes[odds->n_outcomes - 1].total, odds->mean);
  rush_cli_print ("%10s %10s %10s", _ ("Total"), _ ("Exactly"), _ ("At least"));
  for (guint i = 0; i < odds->n_outcomes; i++)
    {
      RushOutcome outcome = odds->outcomes[i];

      rush_cli_print ("%10d %9.3f%% %9.3f%%", outcome.total, 100 * outcome.chance, 100 * at_least);
      at_least = MAX (0, at_least - outcome.chance);
    }
}

static gboolean
run_odds (const RushCli *cli, GError **error)
{
  g_autoptr (RushDice) dice = parse_dice (cli, error);
  g_autoptr (RushOdds) odds = dice != NULL ? rush_odds_new (dice, error) : NULL;

  if (odds == NULL)
    return FALSE;

  if (cli->json != NULL)
    add_odds (cli->json, dice, odds);
  else
    print_odds (dice, odds);
  return TRUE;
}

const RushCliCall rush_cli_roll = {
  .name = "roll",
  .usage = N_ ("DICE"),
  .summary = N_ ("Roll dice"),
  .min_args = 1,
  .max_args = G_MAXINT,
  .options = RUSH_CLI_JSON | RUSH_CLI_SEED,
  .run = run_roll,
};

const RushCliCall rush_cli_odds = {
  .name = "odds",
  .usage = N_ ("DICE"),
  .summary = N_ ("Print the exact odds of a roll"),
  .min_args = 1,
  .max_args = G_MAXINT,
  .options = RUSH_CLI_JSON,
  .run = run_odds,
};
