/* In random games, no change to a secret changes the scene. Fields are secret unless they are
 * listed here, so one that is added later is tried too. */
#include "babble.h"
#include "campaign/projection-scene.h"
#include "referee.h"
#include "storage/campaign-xml.h"

#define N_GAMES 8
#define N_STEPS 120

/* What anyone at the table can see of a being, or can tell from when it acts. */
static const char *const plain_fields[] = { "id",      "name",      "role",  "absent", "hp",
                                            "hp-max",  "dead",      "group", "master", "acted",
                                            "segment", "last-blow", "race",  NULL };
static const char *const plain_in_encounter[] = {
  "round", "phase", "turn", "surprised", "party-initiative", "monster-initiative", NULL
};
static const char *const plain_in_campaign[] = { "game", "next-id", NULL };

static const char *const showings[] = {
  "show party",
  "show encounter",
  "show encounter",
  "show roll morale",
  "unshow card",
  "reveal orc 2",
  "reveal orc 4",
  "hide orc 2",
  "alias orcs Brute",
  "reveal ghoul",
  "next",
  "next",
  "next",
  "spawn 2 orc",
  "show hp words",
  "show hp numbers",
  "unfreeze",
  "show sanity nothing",
  "show sanity words",
  "hurt orc 2 1",
};

/* None of these may show. */
static const char *const whispers[] = {
  "spawn 3 orc",
  "spawn vampire",
  "spawn 2 fighter level=3",
  "roll morale",
  "3d6",
  "notes set The duke lies",
  "log The duke lies",
  "prepare Ambush",
  "addict Borg alcohol",
  "condition Borg charmed",
  "mark Borg Doppelganger",
  "pin table/morale",
  "condition orc 2 enraged",
  "encounter dungeon 2",
};

static void
scramble (gpointer record, const char *const *except, GRand *random)
{
  const RushField *field;

  for (guint i = 0; (field = rush_shape_field_at (((RushRecord *) record)->shape, i)) != NULL; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", g_rand_int_range (random, 1, 9));

      if (g_strv_contains (except, field->name))
        continue;
      if (field->type == RUSH_FIELD_FLAG)
        RUSH_MEMBER (gboolean, record, field) = g_rand_boolean (random);
      else if (field->type == RUSH_FIELD_INT || field->type == RUSH_FIELD_DECIMAL
               || field->type == RUSH_FIELD_TEXT || field->type == RUSH_FIELD_VERBATIM)
        rush_field_parse (field, record, number, NULL);
    }
}

static void
scramble_being (const RushCampaign *campaign, RushBeing *being, GRand *random)
{
  static const char *const ids[] = { "id", NULL };
  gboolean is_monster = being->role == RUSH_ROLE_MONSTER;
  RushBeing before = *being;

  if (is_monster && !rush_projection_is_revealed (campaign->projection, being))
    {
      scramble (being, ids, random);
      return;
    }
  scramble (being, plain_fields, random);
  being->scores[RUSH_DEX] = before.scores[RUSH_DEX];
  being->scores[RUSH_STR] = before.scores[RUSH_STR];
  if (!is_monster && campaign->projection->mind != RUSH_TELL_NOTHING)
    {
      being->sanity = before.sanity;
      being->scores[RUSH_WIS] = before.scores[RUSH_WIS];
    }
  if (is_monster)
    {
      rush_set_text (&being->name, "True Name");
      being->hp *= 3;
      being->hp_max *= 3;
    }
}

static void
assert_scene_is (const RushCampaign *campaign, const RushScene *expected)
{
  g_autoptr (RushScene) scene = rush_campaign_scene (campaign);
  g_autofree char *text = rush_scene_to_string (scene);
  g_autofree char *expected_text = rush_scene_to_string (expected);

  g_assert_cmpstr (text, ==, expected_text);
  g_assert_true (rush_scene_equal (scene, expected));
}

static void
check_fields (const RushCampaign *campaign, const RushScene *scene, GRand *random)
{
  g_autoptr (RushCampaign) copy = rush_campaign_copy (campaign);
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (copy);
  GPtrArray *monsters = copy->encounter->monsters;

  scramble (copy, plain_in_campaign, random);
  scramble (copy->encounter, plain_in_encounter, random);
  RUSH_EACH (RushBeing, being, beings)
    scramble_being (copy, being, random);
  assert_scene_is (copy, scene);

  for (guint i = monsters->len; i > 0; i--)
    if (!rush_projection_is_revealed (copy->projection, monsters->pdata[i - 1]))
      g_ptr_array_remove_index (monsters, i - 1);
  assert_scene_is (copy, scene);
}

static void
check_whispers (const RushCampaign *campaign, const RushScene *scene, GRand *random)
{
  g_autoptr (RushHistory) aside = rush_history_new (campaign, g_rand_int (random));

  for (guint i = 0; i < 3; i++)
    rush_history_run (aside, whispers[g_rand_int_range (random, 0, G_N_ELEMENTS (whispers))], NULL,
                      NULL);
  assert_scene_is (rush_history_current (aside), scene);
}

static void
check_saving (const RushCampaign *campaign, const RushScene *scene)
{
  g_autoptr (RushCampaignWriter) writer = rush_campaign_writer_new ();
  g_autoptr (GBytes) xml = rush_campaign_writer_write (writer, campaign, NULL);
  g_autoptr (RushCampaign) loaded =
      rush_campaign_from_xml (xml, "a.xml", campaign->rules.book, NULL);

  assert_scene_is (loaded, scene);
}

static void
check_undo (Referee *referee)
{
  g_autoptr (RushProjection) before = rush_record_ref (referee_campaign (referee)->projection);

  if (!rush_history_run (referee, "undo", NULL, NULL))
    return;
  g_assert_true (rush_record_equal (referee_campaign (referee)->projection, before));
  referee_says (referee, "redo");
}

static void
play (const char *game, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (Referee) referee =
      referee_new (game, "house",
                   "add Borg fighter level=3; add Rael magic-user; spawn 5 orc; spawn ghoul; "
                   "show encounter");
  const RushSwitch *sequence =
      rush_rulebook_find (referee_rules (referee)->book, RUSH_KIND_SWITCH, "sequence");
  const RushSwitchValue *value = sequence->values->pdata[seed % sequence->values->len];
  g_autofree char *rule = g_strconcat ("rule sequence ", value->id, NULL);

  rush_history_run (referee, rule, NULL, NULL);
  for (guint step = 0; step < N_STEPS; step++)
    {
      g_autofree char *line =
          step % 3 == 0
              ? babble_line (referee_campaign (referee), random)
              : g_strdup (showings[g_rand_int_range (random, 0, G_N_ELEMENTS (showings))]);
      g_autoptr (RushScene) scene = NULL;

      rush_history_run (referee, step % 40 == 30 ? "freeze" : line, NULL, NULL);
      scene = rush_campaign_scene (referee_campaign (referee));
      check_fields (referee_campaign (referee), scene, random);
      check_whispers (referee_campaign (referee), scene, random);
      check_undo (referee);
      if (step % 8 == 0)
        check_saving (referee_campaign (referee), scene);
    }
}

static void
test_game (gconstpointer game)
{
  for (guint32 seed = 0; seed < (g_test_thorough () ? 25 * N_GAMES : N_GAMES); seed++)
    play (game, seed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/secrets/white-box", "white-box", test_game);
  g_test_add_data_func ("/secrets/complete", "complete", test_game);
  return g_test_run ();
}
