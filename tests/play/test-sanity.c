#include "play/fight/order.h"
#include "referee.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/sanity.h"

#define RAEL "add Rael magic-user level=5 wis=12 hp=11"

static RushCreature *
rael (const Referee *referee)
{
  return referee_creature (referee, "Rael");
}

static void
test_worked_example (void)
{
  g_autoptr (Referee) referee = referee_house (RAEL "; stress Rael rolled 11");

  g_assert_cmpint (rael (referee)->sanity, ==, 12);
  referee_says (referee, "stress Rael rolled 10 6");
  g_assert_cmpint (rael (referee)->sanity, ==, 6);
  g_assert_cmpint (rael (referee)->scores[RUSH_WIS], ==, 11);
  referee_says (referee, "stress Rael rolled 2 3 7");
  g_assert_cmpint (rael (referee)->sanity, ==, 3);
  g_assert_cmpstr (rael (referee)->insanity, ==, "Monomania");

  referee_says (referee, "relieve Rael alcohol");
  g_assert_cmpint (rael (referee)->sanity, ==, 6);
  assert_holds (referee_says (referee, "relieve Rael alcohol"), "risks addiction");
  g_assert_cmpint (rael (referee)->sanity, ==, 9);
  g_assert_nonnull (rael (referee)->insanity);
  referee_says (referee, "relieve Rael alcohol rolled 61");
  g_assert_cmpint (rael (referee)->sanity, ==, 11);
  g_assert_null (rael (referee)->insanity);
  g_assert_cmpint (rael (referee)->addictions->len, ==, 0);
  referee_says (referee, "undo; relieve Rael alcohol rolled 60");
  g_assert_cmpint (rael (referee)->addictions->len, ==, 1);
}

static void
test_insanity_threshold (void)
{
  g_autoptr (Referee) referee = referee_house (RAEL "; set Rael sanity=5; stress Rael rolled 1 1");

  g_assert_null (rael (referee)->insanity);
  referee_says (referee, "stress Rael rolled 1 1 7; stress Rael rolled 1 1 2");
  g_assert_cmpstr (rael (referee)->insanity, ==, "Monomania");

  referee_says (referee, "add Dim fighter wis=3; add Sly thief; set Sly sanity=1");
  g_assert_null (referee_creature (referee, "Dim")->insanity);
  g_assert_null (referee_creature (referee, "Sly")->insanity);
}

static void
test_lost (void)
{
  g_autoptr (Referee) referee =
      referee_house (RAEL "; set Rael sanity=0; stress Rael rolled 1 4 1");

  g_assert_false (rael (referee)->lost);
  referee_says (referee, "stress Rael rolled 1 1");
  g_assert_true (rael (referee)->lost);
  referee_says (referee, "relieve Rael temple; rest; place town; wait 30 days");
  g_assert_cmpint (rael (referee)->sanity, ==, -5);
  g_assert_nonnull (rael (referee)->insanity);
}

static void
test_relievers (void)
{
  static const struct
  {
    const char *line;
    int gain;
  } cases[] = {
    { "relieve Rael casual sex", 4 },
    { "relieve Rael alcohol", 3 },
    { "relieve Rael tobacco", 2 },
    { "relieve Rael gambling", 2 },
    { "relieve Rael temple", 2 },
    { "relieve Rael charity", 2 },
    { "relieve Rael meditation", 1 },
    { "relieve Rael long walk", 1 },
    { "rest", 2 },
  };
  g_autoptr (Referee) referee = referee_house (RAEL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      referee_says (referee, "set Rael sanity=4");
      referee_says (referee, cases[i].line);
      g_assert_cmpint (rael (referee)->sanity, ==, 4 + cases[i].gain);
    }
}

static void
test_run (void)
{
  g_autoptr (Referee) referee = referee_house (RAEL "; relieve Rael alcohol; relieve Rael alcohol");

  referee_says (
      referee, "relieve Rael temple; relieve Rael alcohol rolled 1; relieve Rael alcohol rolled 1");
  g_assert_cmpint (rael (referee)->addictions->len, ==, 0);
  referee_says (referee, "rest; relieve Rael alcohol rolled 99; relieve Rael alcohol rolled 1");
  g_assert_cmpint (rael (referee)->addictions->len, ==, 1);
  referee_says (referee, "cure Rael; relieve Rael alcohol rolled 1; relieve Rael alcohol rolled 1");
  g_assert_cmpint (rael (referee)->addictions->len, ==, 0);
}

static void
test_withdrawal (void)
{
  g_autoptr (Referee) referee =
      referee_house (RAEL "; addict Rael alcohol; addict Rael tobacco; wait 24 hours");

  g_assert_false (rush_sanity_in_withdrawal (referee_rules (referee), rael (referee)));
  referee_says (referee, "wait 1 round");
  g_assert_cmpint (rush_sanity_penalty (referee_rules (referee), rael (referee)), ==, -1);
  assert_holds (referee_says (referee, "stress Rael rolled 12"), "passes");
  assert_holds (referee_says (referee, "stress Rael rolled 11 1"), "loses 1");
  assert_holds (referee_says (referee, "attack Rael rolled 10 1"), "10+0 = 10");

  referee_says (referee, "rule sanity off");
  g_assert_cmpint (rush_sanity_penalty (referee_rules (referee), rael (referee)), ==, 0);
  referee_is_refused (referee, "stress Rael", "off");
  referee_says (referee, "rule sanity on; relieve Rael alcohol");
  g_assert_true (rush_sanity_in_withdrawal (referee_rules (referee), rael (referee)));
  referee_says (referee, "relieve Rael tobacco; place town; wait 9 days");
  g_assert_false (rush_sanity_in_withdrawal (referee_rules (referee), rael (referee)));
}

static void
test_low_rolls (void)
{
  g_autoptr (Referee) referee =
      referee_house (RAEL "; save Rael rolled 2; save Rael rolled 3; save Rael rolled 1");

  g_assert_false (rush_sanity_is_shaken (referee_rules (referee), rael (referee)));
  referee_says (referee, "attack Rael rolled 2");
  g_assert_true (rush_sanity_is_shaken (referee_rules (referee), rael (referee)));
  g_assert_cmpint (rael (referee)->sanity, ==, 12);
  referee_says (referee, "calm Rael");
  g_assert_false (rush_sanity_is_shaken (referee_rules (referee), rael (referee)));
}

static void
test_party_leaves_out_the_absent (void)
{
  g_autoptr (Referee) referee =
      referee_house (RAEL "; add Borg fighter; absent Rael; stress party rolled 1 2");

  g_assert_cmpint (rael (referee)->sanity, ==, 12);
  g_assert_cmpint (referee_creature (referee, "Borg")->sanity, ==, 8);
}

static void
test_five_saves (void)
{
  g_autoptr (Referee) referee =
      referee_house (RAEL "; add Bill commoner; add Gim fighter race=dwarf");

  assert_holds (referee_says (referee, "save Rael breath rolled 16"), "Rael saves");
  assert_holds (referee_says (referee, "save Rael breath rolled 15"), "Rael fails");
  assert_holds (referee_says (referee, "save Rael breath mod=+1 rolled 15"), "Rael saves");
  assert_holds (referee_says (referee, "save Rael rolled 1"), "(1 vs 11)");
  assert_holds (referee_says (referee, "save Gim poison rolled 1"), "(1 vs 12)");
  assert_holds (referee_says (referee, "save Gim spells rolled 1"), "1+4");
  assert_holds (referee_says (referee, "save Bill breath rolled 1"), "(1 vs 15)");
  assert_holds (referee_says (referee, "rule saves single; save Rael spells rolled 9"),
                "(9+2 = 11 vs 11)");
}

static void
test_lost_who_fled (void)
{
  g_autoptr (Referee) referee = referee_house ("add Bo fighter hp=9 sanity=-5; spawn orc hp=99");

  referee_says (referee, "attack Bo orc; condition Bo fled");
  referee_is_refused (referee, "attack Bo orc", "has left the fight");
}

static void
test_lost_leave_the_party (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add Ann fighter hp=9; add Bo fighter hp=9 sanity=-5; spawn orc hp=9; next rolled 6 1");
  const RushCreature *bo = referee_creature (referee, "Bo");

  g_assert_cmpint (rush_order_turn (referee_campaign (referee), bo), ==, RUSH_TURN_NONE);
  referee_says (referee, "hurt party 1; award 100");
  assert_hp (referee, "Bo", 9);
  g_assert_cmpint (rush_creature_class_level (referee_creature (referee, "Ann"))->xp, ==, 100);
  g_assert_cmpint (rush_creature_class_level (referee_creature (referee, "Bo"))->xp, ==, 0);

  assert_holds (referee_says (referee, "attack Bo Ann rolled 19 2"), "Bo hits Ann for 2");
  assert_holds (referee_says (referee, "force Bo rolled 1"), "Bo forces the door");
  assert_holds (referee_says (referee, "cast Ann sleep Bo from=scroll"), "Bo: Asleep");
  referee_is_refused (referee, "attack Bo Ann", "Bo cannot act");

  referee_says (referee, "rule sanity off; hurt party 1");
  assert_hp (referee, "Bo", 8);
  referee_says (referee, "rule sanity on; set Bo lost=no sanity=-4; hurt party 1");
  assert_hp (referee, "Bo", 7);
}

static void
test_overruling_takes_sanity (void)
{
  g_autoptr (Referee) referee = referee_house ("add Rael magic-user; set Rael sanity=-5");

  referee_is_refused (referee, "set Rael lost=no", "above -5");
  referee_says (referee, "set Rael lost=no sanity=-4");
  g_assert_false (referee_creature (referee, "Rael")->lost);
}

static void
test_hunger_and_lost_sleep (void)
{
  g_autoptr (Referee) referee =
      referee_house (RAEL "; add Bo fighter; give Rael 3 trail rations; place wilderness forest; "
                          "rest 1 days rolled 6");
  g_autofree char *causes = NULL;

  g_assert_false (
      rush_sanity_is_shaken (referee_rules (referee), referee_creature (referee, "Bo")));
  assert_holds (referee_says (referee, "rest 1 days rolled 6"), "goes hungry");
  g_assert_false (
      rush_sanity_is_shaken (referee_rules (referee), referee_creature (referee, "Rael")));
  g_assert_true (rush_sanity_is_shaken (referee_rules (referee), referee_creature (referee, "Bo")));

  assert_holds (referee_says (referee, "place dungeon 1; rest rolled 1"), "The rest is broken");
  causes = rush_sanity_describe_causes (referee_rules (referee), referee_creature (referee, "Bo"));
  g_assert_cmpstr (causes, ==, "Going hungry\nGoing without sleep");
  g_assert_true (
      rush_sanity_is_shaken (referee_rules (referee), referee_creature (referee, "Rael")));

  referee_says (referee, "stress Bo rolled 20; calm Rael");
  g_assert_false (
      rush_sanity_is_shaken (referee_rules (referee), referee_creature (referee, "Bo")));
  g_assert_false (
      rush_sanity_is_shaken (referee_rules (referee), referee_creature (referee, "Rael")));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/sanity/worked-example", test_worked_example);
  g_test_add_func ("/sanity/insanity-threshold", test_insanity_threshold);
  g_test_add_func ("/sanity/lost", test_lost);
  g_test_add_func ("/sanity/relievers", test_relievers);
  g_test_add_func ("/sanity/run", test_run);
  g_test_add_func ("/sanity/withdrawal", test_withdrawal);
  g_test_add_func ("/sanity/low-rolls", test_low_rolls);
  g_test_add_func ("/sanity/party-leaves-out-the-absent", test_party_leaves_out_the_absent);
  g_test_add_func ("/saves/five", test_five_saves);
  g_test_add_func ("/sanity/lost-leave-the-party", test_lost_leave_the_party);
  g_test_add_func ("/sanity/lost-who-fled", test_lost_who_fled);
  g_test_add_func ("/sanity/overruling-takes-sanity", test_overruling_takes_sanity);
  g_test_add_func ("/sanity/hunger-and-lost-sleep", test_hunger_and_lost_sleep);
  return g_test_run ();
}
