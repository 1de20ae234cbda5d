/* The classes of White Box and the house rules, and gaining levels. */
#include "referee.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/levels.h"
#include "rules/creature/slots.h"

static int
hp_max (Referee *referee, const char *name)
{
  return referee_creature (referee, name)->hp_max;
}

static void
test_level_takes_experience (void)
{
  g_autoptr (Referee) referee = referee_book ("add Borg fighter hp=5 xp=1999; hurt Borg 2");

  referee_is_refused (referee, "level up Borg", "1 more XP");
  referee_is_refused (referee, "level up Borg thief", "no such class");

  /* From 1+1 to 2 is a new die, less the old bonus. */
  referee_says (referee, "set Borg xp=2000; level up Borg rolled 4");
  g_assert_cmpint (hp_max (referee, "Borg"), ==, 8);
  g_assert_cmpint (referee_creature (referee, "Borg")->hp, ==, 6);
  referee_says (referee, "undo; level Borg rolled 1");
  g_assert_cmpint (hp_max (referee, "Borg"), ==, 6);

  referee_says (referee, "add Rael magic-user hp=3 con=18 xp=5000; level up Rael");
  g_assert_cmpint (hp_max (referee, "Rael"), ==, 4);
  referee_says (referee, "level up Rael rolled 5");
  g_assert_cmpint (hp_max (referee, "Rael"), ==, 9);
  referee_says (referee, "set Borg xp=9000; kill Borg");
  referee_is_refused (referee, "level up Borg", "dead");
}

static void
test_advanced_reroll (void)
{
  g_autoptr (Referee) referee = referee_house ("add Borg fighter hp=7 xp=2000");

  referee_says (referee, "level up Borg rolled 3 3");
  g_assert_cmpint (hp_max (referee, "Borg"), ==, 7);
  referee_says (referee, "undo; level up Borg rolled 4 4");
  g_assert_cmpint (hp_max (referee, "Borg"), ==, 8);
  referee_says (referee, "undo; set Borg con=15; level up Borg rolled 4 4");
  g_assert_cmpint (hp_max (referee, "Borg"), ==, 10);
}

static void
test_drained_level_earned_back (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Borg fighter hp=5 xp=2000; level up Borg rolled 6 6; drain Borg");

  g_assert_cmpint (hp_max (referee, "Borg"), ==, 5);
  referee_says (referee, "award 2000; level up Borg");
  referee_is_refused (referee, "restore Borg", "no levels");
}

static void
test_commoner_limits (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Bill commoner wis=18 cha=18 weapon=spear armor=leather level=3");

  g_assert_cmpstr (referee_warnings (referee, "Bill"), ==, "");
  assert_holds (referee_says (referee, "award 9000"), "earns 9000 XP");
  referee_is_refused (referee, "level up Bill", "no higher");

  referee_says (referee, "set Bill armor=plate");
  g_assert_cmpstr (referee_warnings (referee, "Bill"), ==, "Not allowed to this class: Plate mail");
  assert_holds (referee_sheet (referee, "Bill"), "Armor class: 3 [16]");
  referee_says (referee, "undo; set Bill shield=yes");
  assert_holds (referee_warnings (referee, "Bill"), "Shield");
  referee_says (referee, "undo; give Bill dagger");
  assert_holds (referee_warnings (referee, "Bill"), "only one weapon");
  referee_says (referee, "undo; set Bill weapon=long sword");
  assert_holds (referee_warnings (referee, "Bill"), "Long sword");
  referee_says (referee, "undo; set Bill level=4");
  assert_holds (referee_warnings (referee, "Bill"), "ends at level 3");
}

static void
test_kismet (void)
{
  g_autoptr (Referee) referee = referee_house ("add Bill commoner; add Borg fighter");

  referee_is_refused (referee, "kismet Borg", "no Kismet");
  assert_holds (referee_says (referee, "kismet Bill pick a lock"), "Kismet: pick a lock");
  referee_says (referee, "rest");
  referee_is_refused (referee, "kismet Bill", "this evening");
  referee_says (referee, "evening start; kismet Bill");
}

static void
test_commoner_changes_class (void)
{
  g_autoptr (Referee) referee = referee_house ("add Bill commoner hp=4 xp=1000");
  const RushCreature *bill;

  referee_is_refused (referee, "become Bill fighter", "do not let");
  referee_says (referee, "level up Bill rolled 1");
  referee_is_refused (referee, "become Bill thief", "do not let");

  referee_says (referee, "become Bill cleric rolled 4");
  bill = referee_creature (referee, "Bill");
  g_assert_cmpstr (rush_creature_class_level (bill)->class_id, ==, "cleric");
  g_assert_cmpint (rush_creature_level (bill), ==, 1);
  g_assert_cmpint (rush_creature_class_level (bill)->xp, ==, 0);
  g_assert_cmpint (bill->hp_max, ==, 4);
  g_assert_nonnull (rush_creature_find_spell (bill, "cure-light-wounds", RUSH_SPELL_IN_VESSEL));

  referee_says (referee, "undo; become Bill fighter rolled 1");
  g_assert_cmpint (hp_max (referee, "Bill"), ==, 4);
  referee_says (referee, "undo; set Bill level=3; become Bill magic-user rolled 5");
  g_assert_cmpint (hp_max (referee, "Bill"), ==, 5);
  assert_holds (referee_sheet (referee, "Bill"), "Staff");
}

static void
test_necromancer (void)
{
  g_autoptr (Referee) referee = referee_house ("add Vex necromancer con=13");

  g_assert_cmpstr (referee_warnings (referee, "Vex"), ==, "");
  g_assert_cmpint (rush_creature_slots (referee_rules (referee), referee_creature (referee, "Vex"),
                                        "magic-user", 1),
                   ==, 0);
  referee_says (referee, "set Vex level=2 race=elf");
  g_assert_cmpint (rush_creature_slots (referee_rules (referee), referee_creature (referee, "Vex"),
                                        "magic-user", 1),
                   ==, 1);
  g_assert_cmpstr (referee_warnings (referee, "Vex"), ==, "");

  referee_says (referee, "set Vex con=12");
  g_assert_cmpstr (referee_warnings (referee, "Vex"), ==,
                   "Necromancer needs Constitution 13 or more");
  referee_says (referee, "undo; set Vex alignment=lawful");
  assert_holds (referee_warnings (referee, "Vex"), "cannot be Lawful");
  referee_says (referee, "rule alignment nine; set Vex alignment=chaotic good");
  assert_holds (referee_warnings (referee, "Vex"), "cannot be Chaotic Good");
  referee_says (referee, "set Vex alignment=neutral evil race=dwarf");
  g_assert_cmpstr (referee_warnings (referee, "Vex"), ==,
                   "The Necromancer class is not open to the Dwarf race");
}

static void
test_race_limit_never_blocks (void)
{
  g_autoptr (Referee) referee = referee_house ("add Pip fighter race=halfling level=4 xp=16000");

  g_assert_cmpstr (referee_warnings (referee, "Pip"), ==, "");
  assert_holds (referee_says (referee, "level up Pip"), "stops at level 4");
  g_assert_cmpint (rush_creature_level (referee_creature (referee, "Pip")), ==, 5);
}

static void
test_elf_chooses_a_class (void)
{
  g_autoptr (Referee) referee = referee_book ("add Ael fighter/magic-user hp=5; award 2000");

  assert_holds (referee_sheet (referee, "Ael"), "XP: 2000/0");
  referee_says (referee,
                "adventure Ael as magic-user; award 2500; level up Ael fighter rolled 3 4");
  assert_holds (referee_sheet (referee, "Ael"), "XP: 2000/2500");
  assert_holds (referee_sheet (referee, "Ael"), "Attack bonus: +0");
  g_assert_cmpint (hp_max (referee, "Ael"), ==, 7);
  referee_says (referee, "level up Ael rolled 2; adventure Ael fighter");
  g_assert_cmpint (hp_max (referee, "Ael"), ==, 7);
  assert_holds (referee_sheet (referee, "Ael"), "Attack bonus: +1");

  referee_says (referee, "add Borg fighter");
  referee_is_refused (referee, "adventure Borg as fighter", "does not choose");
}

static void
test_too_many_hirelings (void)
{
  g_autoptr (Referee) referee = referee_house ("add Borg fighter cha=5; hire Tom; hire Ned");

  g_assert_cmpstr (referee_warnings (referee, "Borg"), ==, "");
  assert_holds (referee_says (referee, "hire Sam"), "only 2 hirelings");
  assert_holds (referee_warnings (referee, "Borg"), "only 2 hirelings");
  referee_says (referee, "add Mira cleric; set Sam employer=Mira; hire Lou");
  g_assert_cmpstr (referee_warnings (referee, "Borg"), ==, "");
  referee_is_refused (referee, "set Sam employer=Sam", "themselves");
}

static void
test_skills (void)
{
  g_autoptr (Referee) box = referee_house ("add Wick thief; add Borg fighter");
  g_autoptr (Referee) complete = referee_new ("complete", "book", "add Pip thief race=halfling");

  assert_holds (referee_says (box, "try Wick thievery rolled 2"), "Thievery: Wick succeeds");
  assert_holds (referee_says (box, "try Wick thievery rolled 3"), "Thievery: Wick fails");
  assert_holds (referee_says (box, "try Wick thievery mod=1 rolled 3"), "succeeds");
  referee_is_refused (box, "try Borg thievery", "no skill");
  referee_says (box, "condition Wick held");
  referee_is_refused (box, "try Wick thievery", "cannot act");

  assert_holds (referee_says (complete, "try Pip locks rolled 20"), "succeeds");
  assert_holds (referee_says (complete, "try Pip locks rolled 21"), "fails");
}

static void
test_race_word (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Gimli fighter dwarf level=2; add Lia fighter/magic-user elf; add Eo elf; "
                     "hire Tom fighter halfling");

  g_assert_cmpstr (referee_creature (referee, "Gimli")->race, ==, "dwarf");
  g_assert_cmpstr (referee_creature (referee, "Lia")->race, ==, "elf");
  referee_says (referee, "add Oin dwarf fighter; add Bob the Dwarf fighter");
  g_assert_cmpstr (referee_creature (referee, "Oin")->race, ==, "dwarf");
  g_assert_cmpstr (referee_creature (referee, "Bob the Dwarf")->race, ==, "human");
  g_assert_cmpstr (rush_creature_class_level (referee_creature (referee, "Eo"))->class_id, ==,
                   "elf");
  g_assert_cmpstr (referee_creature (referee, "Tom")->race, ==, "halfling");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/classes/level-takes-experience", test_level_takes_experience);
  g_test_add_func ("/classes/advanced-reroll", test_advanced_reroll);
  g_test_add_func ("/classes/drained-level-earned-back", test_drained_level_earned_back);
  g_test_add_func ("/classes/commoner-limits", test_commoner_limits);
  g_test_add_func ("/classes/kismet", test_kismet);
  g_test_add_func ("/classes/commoner-changes-class", test_commoner_changes_class);
  g_test_add_func ("/classes/necromancer", test_necromancer);
  g_test_add_func ("/classes/race-limit-never-blocks", test_race_limit_never_blocks);
  g_test_add_func ("/classes/elf-chooses-a-class", test_elf_chooses_a_class);
  g_test_add_func ("/classes/too-many-hirelings", test_too_many_hirelings);
  g_test_add_func ("/classes/skills", test_skills);
  g_test_add_func ("/classes/race-word", test_race_word);
  return g_test_run ();
}
