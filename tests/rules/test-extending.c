/* The examples of docs/extending.md, read from that page. */
#include <string.h>

#include "referee.h"
#include "scratch.h"
#include "storage/library.h"

/* Saves the page's example that holds @mark as a file of the user's. */
static void
install_example (const char *mark)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", "extending.md", NULL);
  g_autofree char *page = scratch_read (path);
  g_auto (GStrv) pieces = g_strsplit (page, "```", -1);

  for (GStrv piece = pieces; *piece != NULL; piece++)
    if (g_str_has_prefix (*piece, "xml\n") && strstr (*piece, mark) != NULL)
      {
        scratch_write (scratch_tables ("example.xml", ""), *piece + strlen ("xml\n"));
        return;
      }
  g_assert_not_reached ();
}

static void
test_class (void)
{
  g_autoptr (Referee) referee = NULL;

  install_example ("<class id=\"barbarian\"");
  referee = referee_house (
      "create Ulf barbarian str=16 int=9 wis=9 con=13 dex=10 cha=9 gold=50 rolled 8");
  g_assert_cmpuint (rush_rulebook_faults (referee_rules (referee)->book)->len, ==, 0);
  g_assert_cmpstr (referee_warnings (referee, "Ulf"), ==, "");
  assert_holds (referee_sheet (referee, "Ulf"), "Hit points: 9/9");
  assert_holds (referee_sheet (referee, "Ulf"), "Battle axe: +3");
  assert_holds (referee_sheet (referee, "Ulf"), "Tracks in 6: 2");

  referee_says (referee, "award 2500; level up Ulf rolled 8 7; set Ulf armor=plate con=12");
  assert_holds (referee_sheet (referee, "Ulf"), "Hit points: 15/15");
  assert_holds (referee_sheet (referee, "Ulf"), "Rages once a day");
  assert_holds (referee_warnings (referee, "Ulf"), "Constitution 13");
  assert_holds (referee_warnings (referee, "Ulf"), "Plate mail");
}

static void
test_game (void)
{
  g_autoptr (Referee) referee = NULL;
  g_autoptr (Referee) base = NULL;

  install_example ("<game id=\"gritty\"");
  referee = referee_new (
      "gritty", "book",
      "create Ann ranger str=12 int=12 wis=12 con=15 dex=12 cha=12 hp=5 kit=no rolled 4");
  g_assert_cmpuint (rush_rulebook_faults (referee_rules (referee)->book)->len, ==, 0);
  g_assert_cmpfloat (referee_creature (referee, "Ann")->gold, ==, 40);
  referee_says (referee, "hurt Ann 5");
  g_assert_true (referee_creature (referee, "Ann")->dead);

  base = referee_new ("complete", "book", "add Ann ranger hp=5; hurt Ann 5");
  g_assert_false (referee_creature (base, "Ann")->dead);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/extending/class", test_class);
  g_test_add_func ("/extending/game", test_game);
  return g_test_run ();
}
