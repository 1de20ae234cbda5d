#include <glib/gi18n.h>

#include "cli/call.h"
#include "views/players/scene.h"

static void
add_card (JsonBuilder *json, const RushCard *card)
{
  json_builder_begin_object (json);
  rush_json_add_text (json, "title", card->title);
  rush_json_add_text (json, "subtitle", card->subtitle);
  rush_json_add_text (json, "die", card->die);
  rush_json_add_int (json, "lit_row", card->lit_row);
  rush_json_add_int (json, "lit_column", card->lit_column);
  json_builder_begin_array (json_builder_set_member_name (json, "lines"));
  RUSH_EACH (const RushBlock, block, card->blocks)
    for (guint row = 0; row < rush_block_n_rows (block); row++)
      {
        g_autofree char *line = rush_block_describe_row (block, row);

        json_builder_add_string_value (json, line);
      }
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static void
add_scene (JsonBuilder *json, const RushScene *scene)
{
  json_builder_begin_object (json);
  rush_json_add_int (json, "page", scene->page);
  json_builder_begin_array (json_builder_set_member_name (json, "cards"));
  RUSH_EACH (const RushCard, card, scene->cards)
    add_card (json, card);
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static gboolean
run_scene (const RushCli *cli, GError **error)
{
  g_autoptr (RushCampaign) campaign = rush_cli_load_campaign (cli->args[0], error);
  g_autoptr (RushScene) scene = NULL;
  g_autofree char *text = NULL;

  if (campaign == NULL)
    return FALSE;

  scene = rush_campaign_scene (campaign);
  text = rush_scene_to_string (scene);
  if (cli->json != NULL)
    add_scene (cli->json, scene);
  else
    rush_cli_print ("%s", scene->cards->len > 0 ? text : _ ("The players’ screen is blank"));
  return TRUE;
}

const RushCliCall rush_cli_scene = {
  .name = "scene",
  .usage = N_ ("FILE"),
  .summary = N_ ("Print all that the projector would show"),
  .min_args = 1,
  .max_args = 1,
  .options = RUSH_CLI_JSON,
  .run = run_scene,
};
