#include <glib/gi18n.h>

#include "campaign/cards.h"
#include "cli/call.h"
#include "rules/error.h"

static void
add_table (JsonBuilder *json, const RushEntry *entry, const RushCard *card)
{
  const RushBlock *table = rush_card_table (card);
  guint n_columns = table != NULL ? table->headings->len : 0;

  json_builder_begin_object (json);
  rush_json_add_text (json, "id", entry->id);
  rush_json_add_text (json, "title", card->title);
  rush_json_add_text (json, "die", *card->die != '\0' ? card->die : NULL);

  json_builder_begin_array (json_builder_set_member_name (json, "columns"));
  for (guint column = 0; column < n_columns; column++)
    {
      g_autofree char *heading =
          rush_heading_to_string (&g_array_index (table->headings, RushHeading, column));

      json_builder_add_string_value (json, heading);
    }
  json_builder_end_array (json);

  json_builder_begin_array (json_builder_set_member_name (json, "rows"));
  for (guint row = 0; n_columns > 0 && row < rush_block_n_rows (table); row++)
    {
      json_builder_begin_array (json);
      for (guint column = 0; column < n_columns; column++)
        json_builder_add_string_value (json, rush_block_cell (table, row, column)->text);
      json_builder_end_array (json);
    }
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static GPtrArray *
choose_tables (const RushCli *cli, const RushRules *rules, GError **error)
{
  const GPtrArray *all = rush_rulebook_list (rules->book, RUSH_KIND_TABLE);
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();

  RUSH_EACH (RushEntry, entry, all)
    if (cli->n_args == 0 && !entry->hidden)
      g_ptr_array_add (chosen, entry);

  for (int i = 0; i < cli->n_args; i++)
    {
      const RushTable *table = rush_rules_table (rules, cli->args[i]);

      if (table == NULL)
        {
          rush_fail (error, RUSH_ERROR_UNKNOWN, _("There is no table “%s”"), cli->args[i]);
          return NULL;
        }
      g_ptr_array_add (chosen, (gpointer) table);
    }
  return g_steal_pointer (&chosen);
}

static gboolean
run_tables (const RushCli *cli, GError **error)
{
  g_auto (RushRules) rules = { NULL };
  g_autoptr (GPtrArray) tables = NULL;

  if (rush_cli_load_rules (cli, &rules, error))
    tables = choose_tables (cli, &rules, error);
  if (tables == NULL)
    return FALSE;

  if (cli->json != NULL)
    json_builder_begin_array (cli->json);
  RUSH_EACH (const RushEntry, entry, tables)
    {
      g_autoptr (RushCard) card = rush_entry_card (&rules, entry);
      g_autofree char *text = NULL;

      if (cli->json != NULL)
        {
          add_table (cli->json, entry, card);
          continue;
        }
      text = rush_card_to_string (card);
      rush_cli_print ("%s[%s] %s", entry_index > 0 ? "\n" : "", entry->id, text);
    }
  if (cli->json != NULL)
    json_builder_end_array (cli->json);
  return TRUE;
}

const RushCliCall rush_cli_tables = {
  .name = "tables",
  .usage = N_("[TABLE…]"), .summary = N_("Print the game’s tables as they are displayed"),
                                           .max_args = G_MAXINT,
                                           .options = RUSH_CLI_JSON | RUSH_CLI_GAME,
                                           .run = run_tables,
  };
