#include <glib/gi18n.h>

#include "cli/call.h"
#include "rules/search/search.h"

#define MAX_HITS 20

static void
add_hit (JsonBuilder *json, const RushSearchHit *hit)
{
  json_builder_begin_object (json);
  rush_json_add_text (json, "id", hit->entry->id);
  rush_json_add_text (json, "title", hit->title);
  rush_json_add_text (json, "kind", hit->entry->record.record_type->name);
  rush_json_add_text (json, "snippet", hit->snippet);
  json_builder_end_object (json);
}

static gboolean
run_search (const RushCli *cli, GError **error)
{
  g_autofree char *query = g_strjoinv (" ", cli->args);
  g_auto (RushRules) rules = { NULL };
  g_autoptr (RushIndex) index = NULL;
  g_autoptr (GPtrArray) hits = NULL;

  if (!rush_cli_load_rules (cli, &rules, error))
    return FALSE;
  index = rush_index_new (rules.book);
  hits = rush_index_search (index, &rules, query, NULL, 0, MAX_HITS);

  if (cli->json != NULL)
    json_builder_begin_array (cli->json);
  RUSH_EACH (const RushSearchHit, hit, hits)
    {
      if (cli->json != NULL)
        add_hit (cli->json, hit);
      else
        rush_cli_print ("%s [%s/%s]\n  %s", hit->title, hit->entry->record.record_type->name,
                        hit->entry->id, hit->snippet);
    }
  if (cli->json != NULL)
    json_builder_end_array (cli->json);
  return TRUE;
}

const RushCliCall rush_cli_search = {
  .name = "search",
  .usage = N_ ("QUERY"),
  .summary = N_ ("Search the tables, rules, monsters and spells"),
  .min_args = 1,
  .max_args = G_MAXINT,
  .options = RUSH_CLI_JSON | RUSH_CLI_GAME,
  .run = run_search,
};
