#include <string.h>

#include "import/export.h"
#include "import/import.h"
#include "scratch.h"
#include "storage/library.h"

static void
test_cells_stay_text (void)
{
  g_autoptr (RushRulebook) book = NULL;
  g_autofree char *sheet = NULL;
  g_autofree char *markdown = NULL;
  RushRules rules = { NULL };

  scratch_tables ("a.xml", "<table id='a' title='A*B' die='1d8'>"
                           "<row on='1-2'>=SUM(A1)</row><row on='3'>1/2</row><row on='4'>-3</row>"
                           "<row on='5'>+1 sword</row><row on='6'>3 May</row>"
                           "<row on='7'>\"a\" | &lt;b&gt;</row><row on='8'>1-1</row></table>");
  book = rush_library_load (NULL, NULL);
  rules.book = book;
  sheet = rush_export_spreadsheet (&rules, rush_rules_table (&rules, "a"));
  markdown = rush_export_markdown (&rules, rush_rules_table (&rules, "a"));

  g_assert_cmpstr (sheet, ==,
                   "1d8\tResult\n1–2\t'=SUM(A1)\n3\t'1/2\n4\t-3\n5\t'+1 sword\n6\t'3 May\n"
                   "7\t\"\"\"a\"\" | <b>\"\n8\t'1-1\n");
  g_assert_true (g_str_has_prefix (markdown, "## A\\*B\n\n| 1d8 | Result |\n|---|---|\n| 1–2 | ="));
  g_assert_nonnull (strstr (markdown, "| 7 | \"a\" \\| \\<b> |\n"));
}

static void
check_comes_back (const RushRules *rules, const RushTable *table, const char *text)
{
  g_autoptr (RushImport) import = rush_import_new (NULL, text, -1, RUSH_IMPORT_TABLES, NULL, NULL);
  const RushTable *back = import->entries->pdata[0];

  g_test_message ("%s", table->entry.id);
  g_assert_cmpstr (rush_dice_to_string (back->die), ==, rush_dice_to_string (table->die));
  g_assert_cmpuint (back->rows->len, ==, table->rows->len);
  RUSH_EACH (const RushRow, row, back->rows)
    {
      g_autofree char *shown =
          rush_rules_format_cell (rules, table, table->rows->pdata[row_index], 0);

      g_assert_cmpstr (rush_table_row_name (back, row), ==, shown);
    }
}

static gboolean
is_plainly_rolled (const RushTable *table)
{
  RUSH_EACH (const RushRow, row, table->rows)
    if (row->label != NULL)
      return FALSE;
  return table->die != NULL && table->key == NULL
         && !((RushColumn *) table->columns->pdata[0])->hidden;
}

static void
test_round_trip (gconstpointer game)
{
  g_autoptr (RushRulebook) book = rush_library_load (game, NULL);
  const GPtrArray *tables = rush_rulebook_list (book, RUSH_KIND_TABLE);
  RushRules rules = { book };

  RUSH_EACH (const RushTable, table, tables)
    if (is_plainly_rolled (table))
      {
        g_autofree char *sheet = rush_export_spreadsheet (&rules, table);
        g_autofree char *markdown = rush_export_markdown (&rules, table);

        check_comes_back (&rules, table, sheet);
        check_comes_back (&rules, table, markdown);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/export/cells-stay-text", test_cells_stay_text);
  g_test_add_data_func ("/export/round-trip/white-box", "white-box", test_round_trip);
  g_test_add_data_func ("/export/round-trip/complete", "complete", test_round_trip);
  return g_test_run ();
}
