/* What the editors' buttons do to a table, and the challenge calculator. */
#include "rules/book/challenge.h"
#include "rules/book/table-edit.h"
#include "storage/library.h"

static void
expect_keys (const RushTable *table, const char *expected)
{
  g_autoptr (GString) keys = g_string_new (rush_dice_to_string (table->die));

  RUSH_EACH (const RushRow, row, table->rows)
    {
      g_autofree char *key = rush_row_get_key (row);

      g_string_append_printf (keys, " [%s]", key);
      g_assert_cmpuint (row->cells->len, ==, table->columns->len);
    }
  g_assert_cmpstr (keys->str, ==, expected);
}

static void
test_rows (void)
{
  g_autoptr (RushTable) table = rush_table_new_blank ();

  for (int i = 0; i < 4; i++)
    rush_table_remove_row (table, 0);
  expect_keys (table, "1d2 [1] [2]");
  rush_table_insert_column (table, 1);
  rush_table_insert_row (table, 1);
  expect_keys (table, "1d3 [1] [2] [3]");

  /* Rows that do not cover the die are left as they are. */
  rush_row_set_key (table->rows->pdata[1], "2–5");
  rush_row_set_key (table->rows->pdata[2], "many");
  rush_table_insert_row (table, 0);
  expect_keys (table, "1d3 [] [1] [2-5] [many]");

  rush_table_remove_column (table, 0);
  rush_table_number_rows (table);
  expect_keys (table, "1d4 [1] [2] [3] [4]");
}

static void
expect_challenge (const RushRules *rules, const char *hd_text, int added, const char *level, int xp)
{
  RushHitDice hd;
  RushChallenge challenge;
  g_autofree char *text = NULL;

  g_assert_true (rush_hit_dice_parse (hd_text, &hd, NULL));
  challenge = rush_challenge_work_out (rules, hd, added);
  text = rush_challenge_to_string (rules, challenge);
  g_assert_cmpstr (text, ==, level);
  g_assert_cmpint (challenge.xp, ==, xp);
}

static void
test_challenge (void)
{
  g_autoptr (RushRulebook) complete = rush_library_load ("complete", NULL);
  g_autoptr (RushRulebook) white_box = rush_library_load ("white-box", NULL);
  RushRules rules = { complete };
  const RushRow *drain = rush_table_find_row (rush_challenge_modifiers (&rules), "drain");

  expect_challenge (&rules, "3", rush_challenge_modifier_levels (&rules, drain), "6", 400);
  expect_challenge (&rules, "1/2", 0, "B", 10);
  expect_challenge (&rules, "1/2", -5, "A", 5);
  expect_challenge (&rules, "15", 0, "15", 2900);
  expect_challenge (&rules, "15", 1, "16", 3200);
  expect_challenge (&rules, "14+2", 6, "20", 4400);

  rules.book = white_box;
  expect_challenge (&rules, "2", 2, "4", 120);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/editing/rows", test_rows);
  g_test_add_func ("/editing/challenge", test_challenge);
  return g_test_run ();
}
