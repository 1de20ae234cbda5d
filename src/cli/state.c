#include <glib/gi18n.h>

#include "cli/call.h"
#include "rules/being/careers.h"
#include "rules/being/gear.h"
#include "rules/being/sanity.h"
#include "rules/calendar.h"
#include "rules/language.h"

/* Each name lasts as long as @being. */
static GPtrArray *
list_conditions (const RushBeing *being)
{
  GPtrArray *names = g_ptr_array_new ();

  RUSH_EACH (const RushCondition, condition, being->conditions)
    g_ptr_array_add (names, (char *) rush_translate (condition->name));
  return names;
}

static GPtrArray *
list_addictions (const RushBeing *being)
{
  GPtrArray *names = g_ptr_array_new ();

  RUSH_EACH (const RushAddiction, addiction, being->addictions)
    g_ptr_array_add (names, (char *) rush_translate (addiction->name));
  return names;
}

/* Takes @names. */
static void
add_names (JsonBuilder *json, const char *member, GPtrArray *names)
{
  json_builder_begin_array (json_builder_set_member_name (json, member));
  RUSH_EACH (const char, name, names)
    json_builder_add_string_value (json, name);
  json_builder_end_array (json);
  g_ptr_array_unref (names);
}

/* What each has recorded, and then what the rules work out from it. */
static void
add_beings (JsonBuilder *json, const char *member, const RushRules *rules, const GPtrArray *beings)
{
  json_builder_begin_array (json_builder_set_member_name (json, member));
  RUSH_EACH (const RushBeing, being, beings)
    {
      const RushCareer *career = rush_being_career (being);
      int ac = rush_being_ac (rules, being);

      rush_json_add_fields (json_builder_begin_object (json), being, NULL);
      rush_json_add_int (json, "level", rush_being_level (being));
      rush_json_add_int (json, "xp", career != NULL ? career->xp : 0);
      rush_json_add_int (json, "ac", ac);
      rush_json_add_int (json, "aac", rush_rules_flip_ac (rules, ac));
      rush_json_add_int (json, "wisdom", being->scores[RUSH_WIS]);
      rush_json_add_int (json, "sanity_max", rush_sanity_max (being));
      rush_json_add_flag (json, "withdrawal", rush_sanity_in_withdrawal (rules, being));
      add_names (json, "addictions", list_addictions (being));
      add_names (json, "conditions", list_conditions (being));
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
add_state (JsonBuilder *json, const RushCampaign *campaign)
{
  const GPtrArray *switches = rush_rulebook_list (campaign->rules.book, RUSH_KIND_SWITCH);

  rush_json_add_fields (json_builder_begin_object (json), campaign, &rush_being_shape);
  add_beings (json, "party", &campaign->rules, campaign->party);
  add_beings (json, "monsters", &campaign->rules, campaign->encounter->monsters);
  rush_json_add_int (json, "log_length", rush_log_length (campaign->log));

  json_builder_begin_object (json_builder_set_member_name (json, "switches"));
  RUSH_EACH (const RushEntry, rule, switches)
    rush_json_add_text (json, rule->id, rush_rules_get (&campaign->rules, rule->id));
  json_builder_end_object (json);
  json_builder_end_object (json);
}

static void
print_being (const RushRules *rules, const RushBeing *being)
{
  g_autofree char *careers = rush_being_describe_careers (rules, being, FALSE);
  g_autofree char *ac = rush_rules_format_ac (rules, rush_being_ac (rules, being));
  g_autoptr (GPtrArray) troubles = list_conditions (being);
  g_autoptr (GPtrArray) addictions = list_addictions (being);
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_printf (line, _ ("%s (%s): HP %d/%d, AC %s"), being->name, careers, being->hp,
                   being->hp_max, ac);
  if (being->role != RUSH_ROLE_MONSTER && rush_rules_on (rules, "sanity"))
    {
      g_string_append_printf (g_string_append (line, ", "), _ ("sanity %d/%d"), being->sanity,
                              rush_sanity_max (being));
      RUSH_EACH (const char, name, addictions)
        g_string_append_printf (g_string_append (line, ", "), _ ("addicted (%s)"), name);
      if (rush_sanity_in_withdrawal (rules, being))
        g_ptr_array_add (troubles, _ ("in withdrawal"));
      if (being->insanity != NULL)
        g_ptr_array_add (troubles, (char *) rush_translate (being->insanity));
      if (being->lost)
        g_ptr_array_add (troubles, _ ("lost to madness"));
    }
  if (being->absent)
    g_ptr_array_add (troubles, _ ("absent"));
  if (being->dead)
    g_ptr_array_add (troubles, _ ("dead"));

  RUSH_EACH (const char, trouble, troubles)
    g_string_append_printf (line, ", %s", trouble);
  rush_cli_print ("  %s", line->str);
}

static void
print_beings (const char *heading, const RushRules *rules, const GPtrArray *beings)
{
  if (beings->len > 0)
    rush_cli_print ("\n%s", heading);
  RUSH_EACH (const RushBeing, being, beings)
    print_being (rules, being);
}

static void
print_state (const RushCampaign *campaign)
{
  const RushEntry *game = rush_rulebook_find (campaign->rules.book, RUSH_KIND_GAME, campaign->game);
  g_autofree char *time = rush_time_to_string (campaign->time);

  rush_cli_print ("%s, %s", game != NULL ? rush_entry_title (game) : campaign->game, time);
  print_beings (_ ("Party"), &campaign->rules, campaign->party);
  print_beings (_ ("Encounter"), &campaign->rules, campaign->encounter->monsters);
}

static gboolean
run_state (const RushCli *cli, GError **error)
{
  g_autoptr (RushCampaign) campaign = rush_cli_load_campaign (cli->args[0], error);

  if (campaign == NULL)
    return FALSE;

  if (cli->json != NULL)
    add_state (cli->json, campaign);
  else
    print_state (campaign);
  return TRUE;
}

const RushCliCall rush_cli_state = {
  .name = "state",
  .usage = N_ ("FILE"),
  .summary = N_ ("Print a campaign’s party and encounter"),
  .min_args = 1,
  .max_args = 1,
  .options = RUSH_CLI_JSON,
  .run = run_state,
};
