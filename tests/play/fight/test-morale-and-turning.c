/* Morale, loyalty and turning the undead. */
#include "play/fight/morale.h"
#include "referee.h"

static gboolean
morale_is_due (const Referee *referee)
{
  const RushCampaign *campaign = referee_campaign (referee);

  return rush_group_morale_is_due (campaign, g_ptr_array_index (campaign->encounter->groups, 0));
}

static void
test_morale_occasions (void)
{
  g_autoptr (Referee) referee = referee_book ("spawn 6 orc hp=4; hurt orc1 3");

  g_assert_false (morale_is_due (referee));
  referee_says (referee, "hurt orc1 1");
  g_assert_true (morale_is_due (referee));
  referee_says (referee, "morale orc rolled 3 3; kill orc2");
  g_assert_false (morale_is_due (referee));
  referee_says (referee, "kill orc3");
  g_assert_true (morale_is_due (referee));
  referee_says (referee, "steady; kill orc4");
  g_assert_false (morale_is_due (referee));
}

static void
test_morale_outcomes (void)
{
  g_autoptr (Referee) referee = referee_book ("spawn 2 orc; morale orc rolled =2");

  g_assert_true (referee_sees_condition (referee, "Orc 2", "surrendered"));
  referee_says (referee, "undo; morale orc rolled =3");
  g_assert_true (referee_sees_condition (referee, "Orc 2", "fled"));
  referee_says (referee, "undo; morale orc rolled =5");
  g_assert_true (referee_sees_condition (referee, "Orc 2", "fled"));
  referee_says (referee, "undo; morale orc rolled =6");
  g_assert_cmpint (referee_creature (referee, "Orc 2")->conditions->len, ==, 0);
}

static void
test_fearless (void)
{
  g_autoptr (Referee) undead = referee_house ("spawn 2 ghoul; kill ghoul1");
  g_autoptr (Referee) orfs = referee_house ("spawn 2 orf hp=5; hurt orf1 1; morale orf rolled =4");

  g_assert_false (morale_is_due (undead));
  referee_is_refused (undead, "morale ghoul", "No one");
  g_assert_false (referee_sees_condition (orfs, "Orf 1", "fled"));
  g_assert_true (referee_sees_condition (orfs, "Orf 2", "fled"));
}

static void
test_loyalty (void)
{
  g_autoptr (Referee) referee = referee_book ("add Borg fighter; hire Hob; loyalty Hob rolled =5");

  g_assert_cmpint (referee_creature (referee, "Hob")->loyalty, ==, -2);
  assert_holds (referee_says (referee, "loyalty Hob rolled =5"), "Traitor");
}

static gboolean
is_turned (const Referee *referee, const char *name)
{
  return referee_sees_condition (referee, name, "turned");
}

static void
test_turning_by_the_book (void)
{
  g_autoptr (Referee) referee =
      referee_book ("add Ann cleric; spawn zombie; spawn 2 skeleton; turn Ann rolled =9");

  g_assert_false (is_turned (referee, "Skeleton 1"));
  referee_says (referee, "undo; round; turn Ann rolled =10 =3");
  g_assert_true (is_turned (referee, "Skeleton 1"));
  g_assert_true (is_turned (referee, "Skeleton 2"));
  g_assert_false (is_turned (referee, "Zombie 1"));
  referee_is_refused (referee, "turn Ann", "no more attempts");

  referee_says (referee, "round; round");
  g_assert_true (is_turned (referee, "Skeleton 1"));
  referee_says (referee, "round");
  g_assert_false (is_turned (referee, "Skeleton 1"));
}

static void
test_destroying (void)
{
  g_autoptr (Referee) referee = referee_book (
      "add Ann cleric level=4; add Vex cleric level=4 alignment=chaotic; spawn skeleton; turn Ann");

  g_assert_true (referee_creature (referee, "Skeleton 1")->dead);
  assert_holds (referee_says (referee, "undo; turn Vex"), "leave");
  g_assert_false (referee_creature (referee, "Skeleton 1")->dead);
  g_assert_true (rush_creature_is_friend (referee_creature (referee, "Skeleton 1")));
}

static void
test_limited_turning (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add Ann cleric level=3; spawn wraith; spawn wight; spawn 2 ghoul; spawn zombie; "
      "turn Ann rolled =7 =10");

  g_assert_true (is_turned (referee, "Zombie 1"));
  referee_says (referee, "turn Ann rolled =10 17 16 =10");
  g_assert_false (is_turned (referee, "Ghoul 1"));
  g_assert_true (is_turned (referee, "Ghoul 2"));

  referee_says (referee, "turn Ann rolled =12");
  g_assert_false (is_turned (referee, "Wight 1"));
  referee_is_refused (referee, "turn Ann", "no more attempts");
  referee_says (referee, "abandon; spawn zombie; turn Ann rolled =7");
  g_assert_true (is_turned (referee, "Zombie 1"));
}

static void
test_limited_destroying (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add Ann cleric level=5; spawn 2 zombie hp=9; turn Ann rolled 1 2 3 2 1 18 17 =10");

  assert_hp (referee, "Zombie 1", 5);
  g_assert_true (is_turned (referee, "Zombie 1"));
  g_assert_true (referee_creature (referee, "Zombie 2")->dead);
}

static void
test_necromancer_turning (void)
{
  g_autoptr (Referee) referee = referee_house ("add Vex necromancer con=13; spawn 2 skeleton hp=2");

  referee_is_refused (referee, "turn Vex", "cannot turn");
  referee_says (referee, "set Vex level=3; turn Vex rolled =9");
  g_assert_false (is_turned (referee, "Skeleton 1"));
  referee_says (referee, "undo; turn Vex rolled =10");
  g_assert_true (is_turned (referee, "Skeleton 1"));

  referee_says (referee, "undo; set Vex level=8; turn Vex");
  assert_hp (referee, "Skeleton 1", 2);
  g_assert_true (rush_creature_is_friend (referee_creature (referee, "Skeleton 1")));
}

static void
test_turning_in_complete (void)
{
  g_autoptr (Referee) referee =
      referee_new ("complete", "book", "add Ann cleric; spawn 3 skeleton; turn Ann rolled 5 4");

  g_assert_false (is_turned (referee, "Skeleton 1"));
  referee_says (referee, "undo; turn Ann rolled 5 5 1 1");
  g_assert_true (is_turned (referee, "Skeleton 2"));
  g_assert_false (is_turned (referee, "Skeleton 3"));
  assert_holds (referee_says (referee, "undo; set Ann level=4; turn Ann"), "needs no roll");
  g_assert_true (is_turned (referee, "Skeleton 1"));
}

static void
test_foe_commands_servitors (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Vex necromancer level=2 con=13; animate Vex; spawn necromancer level=16");

  assert_holds (referee_says (referee, "morale check rolled =7"), "Necromancer");
  referee_says (referee, "turn necromancer1");
  g_assert_false (rush_creature_is_friend (referee_creature (referee, "Zombie 1")));
}

static void
test_turning_refusals_give_reasons (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Ann cleric; add Bo fighter; add Vex necromancer con=13; spawn vampire");

  referee_is_refused (referee, "turn Ann", "Vampire is too strong for Ann");
  referee_is_refused (referee, "turn Bo", "no class that does");
  referee_is_refused (referee, "turn Vex", "until a higher level");
  assert_holds (referee_says (referee, "set Ann alignment=neutral"), "another alignment: Lawful");
  assert_holds (referee_warnings (referee, "Ann"), "another alignment: Lawful");
  referee_is_refused (referee, "turn Ann", "another alignment: Lawful");
  g_assert_null (strstr (referee_says (referee, "set Ann alignment=chaotic"), "another"));
}

static void
test_turning_out_of_order (void)
{
  g_autoptr (Referee) referee = referee_house ("add Ann cleric; spawn skeleton; spawn ghoul");

  assert_holds (referee_says (referee, "turn Ann ghoul"), "passes over Skeleton");
  g_assert_null (strstr (referee_says (referee, "undo; turn Ann skeleton"), "\nAnn passes over"));
  referee_says (referee, "undo; rule turning book");
  g_assert_null (strstr (referee_says (referee, "turn Ann ghoul"), "passes over"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/nerve/morale-occasions", test_morale_occasions);
  g_test_add_func ("/nerve/morale-outcomes", test_morale_outcomes);
  g_test_add_func ("/nerve/fearless", test_fearless);
  g_test_add_func ("/nerve/loyalty", test_loyalty);
  g_test_add_func ("/nerve/turning-by-the-book", test_turning_by_the_book);
  g_test_add_func ("/nerve/destroying", test_destroying);
  g_test_add_func ("/nerve/limited-turning", test_limited_turning);
  g_test_add_func ("/nerve/limited-destroying", test_limited_destroying);
  g_test_add_func ("/nerve/necromancer-turning", test_necromancer_turning);
  g_test_add_func ("/nerve/turning-in-complete", test_turning_in_complete);
  g_test_add_func ("/nerve/foe-commands-servitors", test_foe_commands_servitors);
  g_test_add_func ("/nerve/turning-refusals-give-reasons", test_turning_refusals_give_reasons);
  g_test_add_func ("/nerve/turning-out-of-order", test_turning_out_of_order);
  return g_test_run ();
}
