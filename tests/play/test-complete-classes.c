/* The attributes, classes and races of Complete, against the book's own figures. */
#include "referee.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/gear.h"
#include "rules/creature/levels.h"
#include "rules/creature/saves.h"
#include "rules/creature/slots.h"

static Referee *
complete (const char *script)
{
  return referee_new ("complete", "book", script);
}

static void
assert_slots (const RushRules *rules, const RushCreature *creature, const char *list,
              const char *digits)
{
  for (guint level = 1; level <= 9; level++)
    g_assert_cmpint (rush_creature_slots (rules, creature, list, (int) level), ==,
                     level <= strlen (digits) ? digits[level - 1] - '0' : 0);
}

static void
test_levels (void)
{
  static const char *const lists[] = { "cleric", "druid", "magic-user" };
  static const struct
  {
    const char *class_id;
    int level;
    int xp;
    const char *hit_dice;
    int attack;
    int save;
    const char *slots[G_N_ELEMENTS (lists)]; /* A digit for each spell level */
  } cases[] = {
    { "assassin", 1, 0, "1d6", 0, 15, { "", "", "" } },
    { "assassin", 5, 12000, "5d6", 1, 11, { "", "", "" } },
    { "assassin", 10, 275000, "10d6", 4, 6, { "", "", "" } },
    { "cleric", 1, 0, "1d6", 0, 15, { "", "", "" } },
    { "cleric", 5, 12000, "5d6", 2, 11, { "22", "", "" } },
    { "cleric", 10, 240000, "9d6+1", 5, 6, { "33333", "", "" } },
    { "druid", 1, 0, "1d6", 0, 15, { "", "1", "" } },
    { "druid", 5, 13000, "5d6", 2, 11, { "", "321", "" } },
    { "druid", 10, 130000, "9d6+1", 5, 6, { "", "53321", "" } },
    { "fighter", 1, 0, "1d8", 0, 14, { "", "", "" } },
    { "fighter", 5, 16000, "5d8", 2, 10, { "", "", "" } },
    { "fighter", 10, 350000, "9d8+2", 7, 5, { "", "", "" } },
    { "magic-user", 1, 0, "1d4", 0, 15, { "", "", "1" } },
    { "magic-user", 5, 20000, "5d4", 1, 11, { "", "", "421" } },
    { "magic-user", 10, 200000, "10d4", 4, 6, { "", "", "44322" } },
    { "monk", 1, 0, "1d4", 0, 15, { "", "", "" } },
    { "monk", 5, 20000, "5d4", 2, 11, { "", "", "" } },
    { "monk", 10, 420000, "10d4", 5, 6, { "", "", "" } },
    { "paladin", 1, 0, "1d8", 0, 12, { "", "", "" } },
    { "paladin", 5, 16000, "5d8", 2, 8, { "", "", "" } },
    { "paladin", 10, 350000, "9d8+2", 7, 3, { "", "", "" } },
    { "ranger", 1, 0, "2d8", 0, 14, { "", "", "" } },
    { "ranger", 5, 25000, "6d8", 2, 10, { "", "", "" } },
    { "ranger", 10, 550000, "10d8+2", 7, 5, { "21", "", "1" } },
    { "thief", 1, 0, "1d4", 0, 15, { "", "", "" } },
    { "thief", 5, 10000, "5d4", 1, 11, { "", "", "" } },
    { "thief", 10, 120000, "10d4", 4, 6, { "", "", "" } },
  };
  g_autoptr (Referee) referee = complete ("");
  const RushRules *rules;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line =
          g_strdup_printf ("add Ann %s level=%d", cases[i].class_id, cases[i].level);
      g_autofree char *dice = NULL;
      const RushCreature *ann;

      g_test_message ("%s", line);
      referee_says (referee, line);
      rules = referee_rules (referee);
      ann = referee_creature (referee, "Ann");
      dice = rush_creature_describe_hit_dice (rules, ann);
      g_assert_cmpint (rush_creature_class_level (ann)->xp, ==, cases[i].xp);
      g_assert_cmpstr (dice, ==, cases[i].hit_dice);
      g_assert_cmpint (rush_creature_attack_bonus (rules, ann), ==, cases[i].attack);
      g_assert_cmpint (rush_creature_save_needs (rules, ann, NULL), ==, cases[i].save);
      for (guint list = 0; list < G_N_ELEMENTS (lists); list++)
        assert_slots (rules, ann, lists[list], cases[i].slots[list]);
      referee_says (referee, "undo");
    }
}

static void
test_monk (void)
{
  g_autoptr (Referee) referee = complete ("add Lo monk");

  assert_holds (referee_sheet (referee, "Lo"), "Armor class: 9 [10]");
  assert_holds (referee_sheet (referee, "Lo"), "Unarmed: +0, 1d4");
  referee_says (referee, "set Lo level=5");
  assert_holds (referee_sheet (referee, "Lo"), "Armor class: 5 [14]");
  assert_holds (referee_sheet (referee, "Lo"), "Move: 16");
  referee_says (referee, "set Lo level=10");
  assert_holds (referee_sheet (referee, "Lo"), "Armor class: 1 [18]");
  assert_holds (referee_sheet (referee, "Lo"), "Unarmed: +5, 2d8+4");
  assert_holds (referee_sheet (referee, "Lo"), "Move: 21");
}

static void
test_thief_skills (void)
{
  g_autoptr (Referee) referee = complete ("add Wick thief; add Ash assassin level=5");

  assert_holds (referee_sheet (referee, "Wick"), "Locks: 10%");
  assert_holds (referee_sheet (referee, "Ash"), "Locks: 20%");
  referee_says (referee, "set Wick level=5");
  assert_holds (referee_sheet (referee, "Wick"), "Sneak: 40%");
  assert_holds (referee_sheet (referee, "Wick"), "damage × 3");
  referee_says (referee, "set Wick level=10 race=elf");
  assert_holds (referee_sheet (referee, "Wick"), "Hide: 90%  (Class 75, Elf +15)");
  assert_holds (referee_sheet (referee, "Wick"), "Climb: 94%");
}

static void
test_strength_is_for_fighters (void)
{
  g_autoptr (Referee) referee = complete (
      "add Borg fighter str=18 weapon=long sword; add Pal paladin str=18 weapon=long sword");

  assert_holds (referee_sheet (referee, "Borg"), "Long sword: +2, 1d8+3");
  assert_holds (referee_sheet (referee, "Pal"), "Long sword: +0, 1d8\n");
  referee_says (referee, "set Pal str=4");
  assert_holds (referee_sheet (referee, "Pal"), "Long sword: -2, 1d8-1");
}

static void
test_race_limits (void)
{
  g_autoptr (Referee) referee = complete ("add Thora fighter race=dwarf level=6 str=16");

  g_assert_cmpstr (referee_warnings (referee, "Thora"), ==, "");
  referee_says (referee, "set Thora level=7");
  assert_holds (referee_warnings (referee, "Thora"), "stops at level 6");
  referee_says (referee, "set Thora str=17");
  g_assert_cmpstr (referee_warnings (referee, "Thora"), ==, "");
  referee_says (referee, "set Thora class=fighter/thief alignment=neutral");
  assert_holds (referee_warnings (referee, "Thora"), "stops at level 6");
  referee_says (referee, "set Thora race=human");
  assert_holds (referee_warnings (referee, "Thora"), "does not combine");
  referee_says (referee, "set Thora race=halfling class=paladin");
  assert_holds (referee_warnings (referee, "Thora"), "not open to the Halfling");
  referee_says (referee, "add Dur fighter/thief");
  g_assert_cmpstr (referee_warnings (referee, "Dur"), ==, "");
}

static void
test_elf_through_two_levels (void)
{
  g_autoptr (Referee) referee = complete (
      "create Ael fighter/magic-user race=elf kit=no rolled =14 =15 =10 =10 =10 =10 7 2 =11");
  const RushCreature *ael = referee_creature (referee, "Ael");

  g_assert_cmpint (ael->hp_max, ==, (7 + 2) / 2);
  g_assert_cmpfloat (ael->gold, ==, 110);
  g_assert_cmpstr (referee_warnings (referee, "Ael"), ==, "");
  assert_holds (referee_sheet (referee, "Ael"), "Single save: 14");

  /* Experience is split, with no bonus, and a hit die waits for both classes. */
  referee_says (referee, "award 4000");
  assert_holds (referee_sheet (referee, "Ael"), "XP: 2000/2000");
  assert_holds (referee_says (referee, "level up Ael"), "Fighter 2, and still has 4 HP");
  referee_is_refused (referee, "level up Ael magic-user", "500 more XP");
  assert_holds (referee_says (referee, "award 1000; level up Ael rolled 8 3"),
                "Magic-User 2, and now has 9 HP");
  assert_slots (referee_rules (referee), referee_creature (referee, "Ael"), "magic-user", "2");

  referee_says (referee, "award 5000; level up Ael magic-user");
  assert_holds (referee_says (referee, "level up Ael fighter rolled 1 1"), "now has 10 HP");
  ael = referee_creature (referee, "Ael");
  assert_slots (referee_rules (referee), ael, "magic-user", "31");
  g_assert_cmpint (rush_creature_attack_bonus (referee_rules (referee), ael), ==, 1);
  assert_holds (referee_sheet (referee, "Ael"), "Single save: 12");
  assert_holds (referee_sheet (referee, "Ael"), "(3d8 + 3d4) / 2");
}

static void
test_dual_class (void)
{
  g_autoptr (Referee) referee = complete ("add Borg fighter level=7 int=16 hp=30");

  assert_holds (referee_says (referee, "dual Borg magic-user rolled 3"),
                "Fighter 7 / Magic-User 1, with 33 HP");
  g_assert_cmpstr (referee_warnings (referee, "Borg"), ==, "");
  g_assert_cmpint (
      rush_creature_attack_bonus (referee_rules (referee), referee_creature (referee, "Borg")), ==,
      4);
  referee_is_refused (referee, "dual Borg thief", "only to one other");

  /* 5% for Intelligence, and then a seventh. */
  assert_holds (referee_says (referee, "award 70000"), "earns 10500 XP");
  assert_holds (referee_sheet (referee, "Borg"), "XP: 64000/10500");
  referee_is_refused (referee, "level up Borg fighter", "no higher");
  assert_holds (referee_says (referee, "level up Borg rolled 4"), "now has 37 HP");
  assert_holds (referee_says (referee, "level up Borg"), "still has 37 HP");
  assert_holds (referee_says (referee, "set Borg level=7; award 1000"), "earns 1050 XP");

  referee_says (referee, "set Borg int=15");
  assert_holds (referee_warnings (referee, "Borg"), "Intelligence 16");
  assert_holds (referee_says (referee, "add Mira cleric int=18; dual Mira magic-user"),
                "Cleric cannot be left for Magic-User");
  assert_holds (
      referee_says (referee,
                    "add Pip fighter race=halfling dex=18 alignment=neutral; dual Pip thief"),
      "no second class");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/complete/levels", test_levels);
  g_test_add_func ("/complete/monk", test_monk);
  g_test_add_func ("/complete/thief-skills", test_thief_skills);
  g_test_add_func ("/complete/strength-is-for-fighters", test_strength_is_for_fighters);
  g_test_add_func ("/complete/race-limits", test_race_limits);
  g_test_add_func ("/complete/elf-through-two-levels", test_elf_through_two_levels);
  g_test_add_func ("/complete/dual-class", test_dual_class);
  return g_test_run ();
}
