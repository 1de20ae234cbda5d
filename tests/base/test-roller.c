#include "base/dice/roller.h"
#include "base/error.h"

static void
test_seed (void)
{
  RushRoller a;
  RushRoller b;
  RushRoller other;
  int differences = 0;

  rush_roller_init (&a, 7);
  rush_roller_init (&b, 7);
  rush_roller_init (&other, 8);
  for (int i = 0; i < 100; i++)
    {
      int face = rush_roller_die (&a, 20);

      g_assert_cmpint (face, ==, rush_roller_die (&b, 20));
      differences += face != rush_roller_die (&other, 20);
    }
  g_assert_cmpint (differences, >, 80);
}

static void
test_fair (void)
{
  RushRoller roller;
  int counts[20] = { 0 };
  double chi_squared = 0;

  rush_roller_init (&roller, 1);
  for (int i = 0; i < 200000; i++)
    counts[rush_roller_die (&roller, 20) - 1]++;
  for (int i = 0; i < 20; i++)
    chi_squared += (counts[i] - 10000.0) * (counts[i] - 10000.0) / 10000;
  /* A fair d20 passes this 999 times in 1,000. */
  g_assert_cmpfloat (chi_squared, <, 43.8);
}

static void
test_typed_first (void)
{
  const RushTypedRoll typed[] = { { 20 }, { 5 }, { 2 }, { 11, TRUE } };
  RushRoller roller;
  RushRoller untyped;

  rush_roller_init (&roller, 3);
  rush_roller_init (&untyped, 3);
  rush_roller_queue_typed (&roller, typed, G_N_ELEMENTS (typed));
  g_assert_cmpint (rush_roller_die (&roller, 20), ==, 20);
  g_assert_cmpint (rush_roller_throw (&roller, (RushThrow){ 2, 6, -1, 1 }), ==, 3);
  g_assert_cmpint (rush_roller_throw (&roller, (RushThrow){ 3, 6, 0, -1 }), ==, 10);
  g_assert_cmpint (rush_roller_die (&roller, 1000), ==, rush_roller_die (&untyped, 1000));
  g_assert_true (rush_roller_check (&roller, NULL));
}

static void
test_misrolls (void)
{
  const struct
  {
    RushTypedRoll typed;
    const char *message;
  } cases[] = {
    { { 7 }, "1d6 cannot show 7" },
    { { 0 }, "1d6 cannot show 0" },
    { { 1, TRUE }, "2d6 cannot show 1" },
    { { 13, TRUE }, "2d6 cannot show 13" },
    { { 6 }, "Give a number for each die of 2d6, or their total as in “=7”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      RushRoller roller;

      rush_roller_init (&roller, i);
      rush_roller_queue_typed (&roller, &cases[i].typed, 1);
      int total = rush_roller_throw (&roller, (RushThrow){ 2, 6 });
      g_assert_true (total >= 2 && total <= 12);
      g_assert_false (rush_roller_check (&roller, &error));
      g_assert_error (error, RUSH_ERROR, RUSH_ERROR_INVALID);
      g_assert_cmpstr (error->message, ==, cases[i].message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/roller/seed", test_seed);
  g_test_add_func ("/roller/fair", test_fair);
  g_test_add_func ("/roller/typed-first", test_typed_first);
  g_test_add_func ("/roller/misrolls", test_misrolls);
  return g_test_run ();
}
