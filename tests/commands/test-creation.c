/* Making a character. */
#include "referee.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/gear.h"
#include "rules/creature/levels.h"

#define AVERAGE "str=10 int=10 wis=10 con=10 dex=10"

static void
test_advanced_attributes (void)
{
  static const struct
  {
    const char *column;
    int score;
    int figure;
  } cases[] = {
    { "bonus", 3, -1 },         { "bonus", 9, -1 },         { "bonus", 10, 0 },
    { "bonus", 12, 0 },         { "bonus", 13, 1 },         { "bonus", 15, 1 },
    { "bonus", 16, 2 },         { "bonus", 18, 2 },         { "str-to-hit", 9, -1 },
    { "str-damage", 16, 2 },    { "dex-missile", 13, 1 },   { "con-hp", 6, -1 },
    { "con-hp", 7, 0 },         { "con-hp", 14, 0 },        { "con-hp", 15, 1 },
    { "con-hp", 18, 1 },        { "dex-armor", 8, -1 },     { "dex-armor", 9, 0 },
    { "dex-armor", 14, 0 },     { "dex-armor", 15, 1 },     { "int-languages", 11, 0 },
    { "int-languages", 12, 1 }, { "int-languages", 13, 1 }, { "int-languages", 18, 4 },
    { "wis-xp", 14, 0 },        { "wis-xp", 15, 5 },
  };
  g_autoptr (Referee) referee = referee_house ("");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (rush_score_value (referee_rules (referee), cases[i].column, cases[i].score),
                     ==, cases[i].figure);
}

static void
test_weapon_or_shield (void)
{
  g_autoptr (Referee) referee = referee_house ("add Borg fighter str=6 weapon=mace shield=yes");

  g_assert_cmpstr (referee_warnings (referee, "Borg"), ==, "");
  referee_says (referee, "set Borg str=5");
  assert_holds (referee_warnings (referee, "Borg"), "Too weak");
  referee_says (referee, "rule attributes book");
  g_assert_cmpstr (referee_warnings (referee, "Borg"), ==, "");
}

static void
test_order_of_dice (void)
{
  g_autoptr (Referee) referee = referee_house (
      "create Borg fighter race=human kit=no rolled 6 5 4 =9 =8 =7 =12 =11 3 10 6 =10");
  const RushCreature *borg = referee_creature (referee, "Borg");
  const int scores[] = { 15, 9, 8, 7, 12, 11 };

  g_assert_cmpmem (borg->scores, sizeof borg->scores, scores, sizeof scores);
  g_assert_cmpint (borg->sanity, ==, 8);
  g_assert_cmpint (borg->hp, ==, 4);
  g_assert_cmpstr (borg->flaw, ==, "Coward");
  g_assert_cmpstr (borg->background, ==, "Lesser royal");
  g_assert_cmpfloat (borg->gold, ==, 160);
  g_assert_cmpuint (borg->items->len, ==, 0);
}

static void
test_dice_are_labelled (void)
{
  g_autoptr (Referee) referee = referee_house ("");

  assert_holds (referee_says (referee, "create Borg fighter str=9 int=9 wis=9 con=9 "
                                       "rolled =12 =11 3 10 2 =10"),
                "3d6: Dexterity 12, Charisma 11; Hit points 1d6+1: 3 + 1 = 4; Flaws 1d20: 10; "
                "Social Class 1d6: 2; Gold 3d6*10");
  assert_holds (referee_says (referee, "hire Tom rolled 5"), "(Hit points 1d6: 5)");
  assert_holds (referee_says (referee, "create Una cleric hp=4 flaw=Shy rolled =9 =9 =9 =9 =9 =9"),
                "Charisma 9; Social Class 1d6");
}

static void
test_social_class_changes_gold (void)
{
  static const int gold[] = { 70, 100, 110, 120, 130, 160 };
  g_autoptr (Referee) referee = referee_house ("");

  for (guint i = 0; i < G_N_ELEMENTS (gold); i++)
    {
      g_autofree char *line = g_strdup_printf (
          "create Ann fighter " AVERAGE " cha=10 hp=1 flaw=Timid kit=no rolled %u =10", i + 1);

      referee_says (referee, line);
      g_assert_cmpfloat (referee_creature (referee, "Ann")->gold, ==, gold[i]);
      referee_says (referee, "undo");
    }
  referee_says (referee, "create Ann fighter " AVERAGE
                         " cha=10 hp=1 flaw=Timid background=Laborer kit=no rolled =3");
  g_assert_cmpfloat (referee_creature (referee, "Ann")->gold, ==, 0);

  referee_says (referee, "rule backgrounds off; create Bea fighter " AVERAGE
                         " cha=10 hp=1 kit=no rolled =12");
  g_assert_null (referee_creature (referee, "Bea")->flaw);
  g_assert_cmpfloat (referee_creature (referee, "Bea")->gold, ==, 120);
}

static void
test_heroes (void)
{
  g_autoptr (Referee) referee =
      referee_house ("rule heroes 4d6; create Borg fighter con=15 cha=10 rolled 1 6 6 5 2 2 2 1");

  g_assert_cmpint (referee_creature (referee, "Borg")->scores[RUSH_STR], ==, 17);
  g_assert_cmpint (referee_creature (referee, "Borg")->scores[RUSH_INT], ==, 6);
  g_assert_cmpint (referee_creature (referee, "Borg")->hp_max, ==, 6 + 1 + 1);

  referee_says (referee, "rule heroes assign; create Mira cleric rolled =8 =17 =9 =10 =11 =12");
  g_assert_cmpint (referee_creature (referee, "Mira")->scores[RUSH_STR], ==, 8);
  g_assert_cmpint (referee_creature (referee, "Mira")->scores[RUSH_WIS], ==, 17);
  g_assert_cmpint (referee_creature (referee, "Mira")->hp_max, ==, 6);

  referee_says (referee, "hire Tom rolled 2; add Vet fighter level=2 rolled 1 1");
  g_assert_cmpint (referee_creature (referee, "Tom")->hp_max, ==, 2);
  g_assert_cmpint (referee_creature (referee, "Vet")->hp_max, ==, 2);
}

static void
test_torchbearer (void)
{
  g_autoptr (Referee) referee = referee_house ("create Ann fighter cha=14");
  const RushCreature *bearer;

  g_assert_cmpuint (referee_campaign (referee)->party->len, ==, 1);
  assert_holds (referee_says (referee, "create Bea fighter cha=15"),
                "The Charisma of Bea brings a torchbearer");
  bearer = g_ptr_array_index (referee_campaign (referee)->party, 2);
  g_assert_cmpint (bearer->role, ==, RUSH_ROLE_HIRELING);
  g_assert_cmpint (bearer->master, ==, referee_creature (referee, "Bea")->id);
  g_assert_nonnull (rush_creature_find_item (bearer, "torch"));

  referee_says (referee, "rule attributes book; create Cat fighter cha=18");
  g_assert_cmpuint (referee_campaign (referee)->party->len, ==, 4);
}

static void
test_kit_is_paid_for (void)
{
  g_autoptr (Referee) referee = referee_house ("create Borg fighter " AVERAGE " gold=40");

  assert_holds (referee_sheet (referee, "Borg"), "Armor class: 5 [14]");
  assert_holds (referee_sheet (referee, "Borg"), "Gold: 0 gp");
  referee_is_refused (referee, "create Ann str=lots", "str");
  referee_is_refused (referee, "create Borg", "already");
}

static void
test_random_characters_break_no_rule (void)
{
  static const char *const setups[][3] = {
    { "white-box", "house", "rule alignment nine" },
    { "white-box", "book", "rule heroes assign" },
    { "complete", "house", "rule heroes 4d6" },
    { "complete", "book", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (setups); i++)
    {
      g_autoptr (Referee) referee = referee_new (setups[i][0], setups[i][1], setups[i][2]);
      g_autoptr (GHashTable) classes = g_hash_table_new (g_str_hash, g_str_equal);

      for (int count = 0; count < 60; count++)
        referee_says (referee, "create");
      RUSH_EACH (const RushCreature, member, referee_campaign (referee)->party)
        {
          g_assert_cmpstr (referee_warnings (referee, member->name), ==, "");
          g_assert_cmpfloat (member->gold, >=, 0);
          g_assert_cmpint (member->hp, >, 0);
          g_assert_cmpint (member->sanity, ==, member->scores[RUSH_WIS]);
          g_hash_table_add (classes, rush_creature_class_level (member)->class_id);
        }
      g_assert_cmpuint (g_hash_table_size (classes), >=, 4);
    }
}

static void
test_race_before_class (void)
{
  g_autoptr (Referee) referee =
      referee_new ("complete", "book", "create Old Borg dwarf fighter; create \"Grey Elf\" thief");

  g_assert_cmpstr (referee_creature (referee, "Old Borg")->race, ==, "dwarf");
  g_assert_nonnull (referee_creature (referee, "Grey Elf"));
  assert_holds (referee_says (referee, "create halfling thief"), ": Halfling");
}

static void
test_clerics_turn_undead (void)
{
  static const char *const rules[] = { "rule alignment three", "rule alignment nine" };

  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autoptr (Referee) referee = referee_book (rules[i]);

      for (int n = 0; n < 20; n++)
        referee_says (referee, "create cleric");
      RUSH_EACH (const RushCreature, member, referee_campaign (referee)->party)
        g_assert_true (g_str_has_prefix (member->alignment, "lawful"));
    }
}

static void
test_mistyped_class (void)
{
  g_autoptr (Referee) referee = referee_house ("create Cy Paladin; create Jan van dyk; hire Ned");

  referee_is_refused (referee, "create Zed clerik", "no class “clerik”");
  referee_is_refused (referee, "create Zed paladin", "no class “paladin”");
  referee_is_refused (referee, "create fighter/thief", "no class “fighter/thief”");
  referee_is_refused (referee, "hire Zed figter", "no class “figter”");
  g_assert_nonnull (referee_creature (referee, "Cy Paladin"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/creation/advanced-attributes", test_advanced_attributes);
  g_test_add_func ("/creation/weapon-or-shield", test_weapon_or_shield);
  g_test_add_func ("/creation/order-of-dice", test_order_of_dice);
  g_test_add_func ("/creation/social-class-changes-gold", test_social_class_changes_gold);
  g_test_add_func ("/creation/dice-are-labelled", test_dice_are_labelled);
  g_test_add_func ("/creation/heroes", test_heroes);
  g_test_add_func ("/creation/torchbearer", test_torchbearer);
  g_test_add_func ("/creation/kit-is-paid-for", test_kit_is_paid_for);
  g_test_add_func ("/creation/random-characters-break-no-rule",
                   test_random_characters_break_no_rule);
  g_test_add_func ("/creation/race-before-class", test_race_before_class);
  g_test_add_func ("/creation/clerics-turn-undead", test_clerics_turn_undead);
  g_test_add_func ("/creation/mistyped-class", test_mistyped_class);
  return g_test_run ();
}
