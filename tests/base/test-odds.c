#include <math.h>

#include "base/dice/odds.h"
#include "base/error.h"

static RushOdds *
odds_of (const char *text, GError **error)
{
  g_autoptr (RushDice) dice = rush_dice_parse (text, NULL);

  g_assert_nonnull (dice);
  return rush_odds_new (dice, error);
}

/* Rolls every way that the dice with these sides can fall, through typed rolls. */
static void
assert_matches_every_fall (const char *text, const int *sides)
{
  g_autoptr (RushDice) dice = rush_dice_parse (text, NULL);
  g_autoptr (RushOdds) odds = odds_of (text, NULL);
  int min = rush_dice_min (dice);
  g_autofree int *counts = g_new0 (int, rush_dice_max (dice) - min + 1);
  guint n_dice = 0;
  guint n_totals = 0;
  int n_falls = 1;
  double mean = 0;

  while (sides[n_dice])
    n_falls *= sides[n_dice++];
  for (int fall = 0; fall < n_falls; fall++)
    {
      RushTypedRoll faces[8];
      RushRoller roller;
      int rest = fall;

      for (guint i = 0; i < n_dice; rest /= sides[i++])
        faces[i] = (RushTypedRoll){ 1 + rest % sides[i] };
      rush_roller_init (&roller, 0);
      rush_roller_queue_typed (&roller, faces, n_dice);
      int total = rush_dice_roll (dice, &roller, NULL);
      g_assert_true (rush_roller_check (&roller, NULL));
      n_totals += counts[total - min]++ == 0;
      mean += (double) total / n_falls;
    }

  g_assert_cmpuint (odds->n_outcomes, ==, n_totals);
  g_assert_cmpint (odds->outcomes[0].total, ==, min);
  g_assert_cmpint (odds->outcomes[n_totals - 1].total, ==, rush_dice_max (dice));
  g_assert_cmpfloat_with_epsilon (odds->mean, mean, 1e-8);
  for (guint i = 0; i < n_totals; i++)
    g_assert_cmpfloat_with_epsilon (odds->outcomes[i].chance * n_falls,
                                    counts[odds->outcomes[i].total - min], 1e-8);
}

static void
test_expressions (void)
{
  const struct
  {
    const char *text;
    int sides[6];
  } cases[] = {
    { "7", { 0 } },
    { "3d6+2", { 6, 6, 6 } },
    { "2d6-1d8", { 6, 6, 8 } },
    { "(1d6-4)/2", { 6 } },
    { "1d20/(1d4)", { 20, 4 } },
    { "1d6*1d6*1000", { 6, 6 } },
    { "(1d4*500)*(1d6-3)", { 4, 6 } },
    { "d66", { 6, 6 } },
    { "2d66", { 6, 6, 6, 6 } },
    { "2-in-6", { 6 } },
    { "0%", { 100 } },
    { "100%", { 100 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_matches_every_fall (cases[i].text, cases[i].sides);
}

static void
test_keeps (void)
{
  for (int count = 1; count <= 5; count++)
    for (int sides = 1; sides <= 6; sides++)
      for (int keep = 1 - count; keep < count; keep++)
        {
          g_autofree char *text = rush_throw_to_string ((RushThrow){ count, sides, keep });
          int all_sides[6] = { 0 };

          for (int i = 0; i < count; i++)
            all_sides[i] = sides;
          assert_matches_every_fall (text, all_sides);
        }
}

static void
test_large (void)
{
  const char *const texts[] = { "40d20kh10", "1000d20", "100d100kh50", "1000d6kl3", "1d1000000" };
  g_autoptr (RushOdds) hundred = odds_of ("100d6", NULL);

  g_assert_cmpfloat (hundred->mean, ==, 350);
  g_assert_cmpfloat_with_epsilon (rush_odds_exactly (hundred, 600) * pow (6, 100), 1, 1e-12);
  g_assert_cmpfloat_with_epsilon (rush_odds_at_least (hundred, 599) * pow (6, 100), 101, 1e-10);
  g_assert_cmpfloat (rush_odds_at_least (hundred, 100), ==, 1);
  g_assert_cmpfloat (rush_odds_at_least (hundred, 601), ==, 0);
  g_assert_cmpfloat (rush_odds_exactly (hundred, 99), ==, 0);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (RushOdds) odds = odds_of (texts[i], NULL);
      double sum = 0;

      for (guint j = 0; j < odds->n_outcomes; j++)
        sum += odds->outcomes[j].chance;
      g_assert_cmpfloat_with_epsilon (sum, 1, 1e-9);
    }
}

static void
test_too_large (void)
{
  const char *const texts[] = { "1000d1000", "2d1000000", "1000d1000kh500", "1d9999*1d9999" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (odds_of (texts[i], &error));
      g_assert_error (error, RUSH_ERROR, RUSH_ERROR_LIMIT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/expressions", test_expressions);
  g_test_add_func ("/odds/keeps", test_keeps);
  g_test_add_func ("/odds/large", test_large);
  g_test_add_func ("/odds/too-large", test_too_large);
  return g_test_run ();
}
