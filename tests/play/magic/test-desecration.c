/* Desecration and atonement. */
#include "referee.h"
#include "rules/creature/traits.h"

static guint
count_curses (const Referee *referee)
{
  g_autoptr (GPtrArray) curses =
      rush_creature_list_curses (referee_rules (referee), referee_creature (referee, "Ann"));

  return curses->len;
}

static void
test_thresholds (void)
{
  static const struct
  {
    const char *alignment;
    int from[3];
  } columns[] = { { "lawful", { 3, 6, 10 } },
                  { "neutral", { 5, 10, 15 } },
                  { "chaotic", { 10, 20, 30 } },
                  { "chaotic-good", { 10, 20, 30 } } };

  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      g_autofree char *add = g_strdup_printf ("add Ann fighter alignment=%s", columns[i].alignment);
      g_autoptr (Referee) referee = referee_house (add);
      const int *from = columns[i].from;

      for (int points = 1; points <= from[2] + 1; points++)
        {
          referee_says (referee, "desecrate Ann");
          g_assert_cmpint (count_curses (referee), ==,
                           (points >= from[0]) + (points >= from[1]) + (points >= from[2]));
        }
    }
}

static void
test_effects (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add Ann fighter hp=30; add Mira cleric level=3; set Ann sanity=5; desecrate Ann 2; rest");

  g_assert_cmpint (referee_creature (referee, "Ann")->sanity, ==, 7);
  referee_says (referee, "desecrate Ann; rest");
  g_assert_cmpint (referee_creature (referee, "Ann")->sanity, ==, 7);

  assert_holds (referee_says (referee, "desecrate Ann 2; save Ann rolled 14"), "Ann saves");
  assert_holds (referee_says (referee, "desecrate Ann; save Ann rolled 14"), "Ann fails");

  referee_says (referee, "hurt Ann 20; desecrate Ann 3; cast Mira clw Ann rolled 4");
  assert_hp (referee, "Ann", 15);
  referee_says (referee, "desecrate Ann; cast Mira clw Ann rolled 4");
  assert_hp (referee, "Ann", 18);
  referee_says (referee, "heal Ann 4; rule desecration off; cast Mira clw Ann rolled 4");
  assert_hp (referee, "Ann", 27);
  referee_is_refused (referee, "desecrate Ann", "rule is off");
  referee_says (referee, "rule desecration on");
  g_assert_cmpint (count_curses (referee), ==, 3);
}

static void
test_atonement (void)
{
  g_autoptr (Referee) referee = referee_house ("add Ann fighter gold=130; desecrate Ann 10");
  int start = referee_campaign (referee)->time;

  assert_holds (referee_says (referee, "atone Ann rebury"), "no longer: Marked");
  referee_says (referee, "atone Ann donate");
  g_assert_cmpfloat (referee_creature (referee, "Ann")->gold, ==, 30);
  referee_says (referee, "purse 69");
  referee_is_refused (referee, "atone Ann donate", "the purse have 99");
  referee_says (referee, "purse 1; atone Ann donate");
  g_assert_cmpfloat (referee_campaign (referee)->purse, ==, 0);
  referee_says (referee, "atone Ann vigil rolled 4");
  g_assert_cmpint (referee_creature (referee, "Ann")->desecration, ==, 3);
  g_assert_cmpint (referee_campaign (referee)->time, ==, start + 24 * 60);

  assert_holds (referee_says (referee, "place dungeon; atone Ann vigil rolled 2 1"), "cut short");
  g_assert_cmpint (referee_creature (referee, "Ann")->desecration, ==, 3);
  referee_says (referee, "atone Ann quest rolled 6 6");
  g_assert_cmpint (referee_creature (referee, "Ann")->desecration, ==, 0);
  referee_is_refused (referee, "atone Ann rebury", "nothing to atone");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/desecration/thresholds", test_thresholds);
  g_test_add_func ("/desecration/effects", test_effects);
  g_test_add_func ("/desecration/atonement", test_atonement);
  return g_test_run ();
}
