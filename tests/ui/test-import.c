/* The import page and the editors. */
#include "harness.h"
#include "scratch.h"
#include "ui/editor/cell-grid.h"
#include "ui/import/import-page.h"

static void
import_text (Screen *screen, const char *text)
{
  scratch_write (scratch_path ("pasted.txt"), text);
  screen_activate (screen, "win.view::prep");
  screen_click (screen, "Import");
  rush_import_page_open (screen_find_type (screen, RUSH_TYPE_IMPORT_PAGE),
                         scratch_path ("pasted.txt"));
  screen_settle (screen);
}

static gconstpointer
find (Screen *screen, RushKind kind, const char *id)
{
  return rush_rulebook_find (rush_document_get_rulebook (screen->document), kind, id);
}

static const char *
row_name (Screen *screen, const char *id, int key)
{
  const RushTable *table = find (screen, RUSH_KIND_TABLE, id);

  return rush_table_row_name (table, rush_table_row_at (table, key));
}

static void
test_table (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "");

  import_text (screen, "Smells (d4)\n1. Tar\n2. <name>&\n4. Bread\n");
  g_assert_true (screen_shows (screen, "Row 3 is missing"));
  screen_check_controls (screen);
  screen_type (screen, "Row 3, column 1", "Fish");
  screen_click (screen, "Save");
  g_assert_cmpstr (row_name (screen, "smells", 2), ==, "<name>&");
  g_assert_cmpstr (row_name (screen, "smells", 3), ==, "Fish");
  g_assert_true (screen_shows (screen, "Saved to the Mine tab"));

  screen_activate (screen, "win.go::edit/table/smells");
  screen_click (screen, "Add Row");
  screen_type (screen, "Row 2, column 1", "Smoke");
  screen_click (screen, "Save");
  g_assert_cmpstr (row_name (screen, "smells", 2), ==, "Smoke");
  g_assert_cmpstr (row_name (screen, "smells", 5), ==, "Bread");

  screen_click (screen, "Delete");
  g_assert_null (find (screen, RUSH_KIND_TABLE, "smells"));
}

static void
test_stat_block_fights (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "add Borg fighter hp=9 ac=9");

  import_text (screen, "Orc (3): HD 2; AC 7 [12]; Atk bite (1d4 + poison)\n");
  screen_check_controls (screen);
  screen_type (screen, "Name", "Fen Adder");
  screen_click (screen, "Add to Encounter");
  g_assert_cmpuint (screen_campaign (screen)->encounter->monsters->len, ==, 3);
  screen_run (screen, "attack \"Fen Adder 1\" Borg rolled 19 1 1");
  g_assert_true (((RushBeing *) screen_campaign (screen)->party->pdata[0])->dead);
}

/* Its button has the same name as the one in the header bar. */
static void
click_toast (Screen *screen)
{
  g_autoptr (GPtrArray) widgets = screen_list_widgets (screen->window);

  RUSH_EACH (GtkWidget, widget, widgets)
    if (GTK_IS_BUTTON (widget)
        && g_strcmp0 (gtk_button_get_label (GTK_BUTTON (widget)), "Undo") == 0)
      {
        g_signal_emit_by_name (widget, "clicked");
        break;
      }
  screen_settle (screen);
}

static void
test_shipped_copy (void)
{
  g_autoptr (Screen) screen = screen_new ("complete", NULL, "");
  g_autoptr (RushMonster) expected = rush_record_copy (find (screen, RUSH_KIND_MONSTER, "ghoul"));
  int shipped_xp = expected->xp;

  screen_activate (screen, "win.go::edit/monster/ghoul");
  screen_check_controls (screen);
  screen_type (screen, "Hit dice", "many");
  screen_click (screen, "Save");
  g_assert_true (screen_shows (screen, "is not hit dice"));

  screen_type (screen, "Hit dice", "4");
  screen_click (screen, "Work out the challenge level and experience");
  gtk_check_button_set_active (screen_find (screen, "Regenerates (+1)"), TRUE);
  screen_click (screen, "Use These");
  screen_click (screen, "Save");
  expected->hd = (RushHitDice){ 4 };
  expected->xp = 240;
  rush_set_text (&expected->challenge, "5");
  g_assert_true (rush_record_equal (find (screen, RUSH_KIND_MONSTER, "ghoul"), expected));

  screen_click (screen, "Revert");
  g_assert_cmpint (((const RushMonster *) find (screen, RUSH_KIND_MONSTER, "ghoul"))->xp, ==,
                   shipped_xp);
  click_toast (screen);
  g_assert_true (rush_record_equal (find (screen, RUSH_KIND_MONSTER, "ghoul"), expected));
}

static void
test_keeps_what_it_hides (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "");
  g_autoptr (RushTable) expected = rush_record_copy (find (screen, RUSH_KIND_TABLE, "conditions"));

  screen_activate (screen, "win.go::edit/table/conditions");
  screen_type (screen, "Title", "Woes");
  screen_click (screen, "New Table");
  screen_click (screen, "Woes");
  screen_click (screen, "Save");
  rush_set_text (&expected->entry.title, "Woes");
  g_assert_true (rush_record_equal (find (screen, RUSH_KIND_TABLE, "conditions"), expected));
}

static void
test_long_table (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "");
  g_autoptr (GString) text = g_string_new ("Long\n");
  g_autoptr (GPtrArray) widgets = NULL;

  for (int i = 1; i <= 10000; i++)
    g_string_append_printf (text, "%d. Thing %d\n", i, i);
  import_text (screen, text->str);
  rush_cell_grid_go (screen_find_type (screen, RUSH_TYPE_CELL_GRID), 8999, 0);
  screen_type (screen, "Row 9000, column 1", "Changed");
  widgets = screen_list_widgets (screen_find_type (screen, RUSH_TYPE_CELL_GRID));
  g_assert_cmpuint (widgets->len, <, 300);
  screen_click (screen, "Save");
  g_assert_cmpstr (row_name (screen, "long", 9000), ==, "Changed");
  g_assert_cmpstr (row_name (screen, "long", 9001), ==, "Thing 9001");
}

int
main (int argc, char **argv)
{
  screen_test_init (&argc, &argv);
  g_test_add_func ("/import/table", test_table);
  g_test_add_func ("/import/stat-block-fights", test_stat_block_fights);
  g_test_add_func ("/import/long-table", test_long_table);
  g_test_add_func ("/editor/shipped-copy", test_shipped_copy);
  g_test_add_func ("/editor/keeps-what-it-hides", test_keeps_what_it_hides);
  return g_test_run ();
}
