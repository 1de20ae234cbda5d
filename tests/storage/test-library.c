#include <string.h>

#include "rules/book/rules.h"
#include "scratch.h"
#include "storage/files.h"
#include "storage/library.h"

static RushRulebook *
load_sound (const char *game_id)
{
  RushRulebook *book = rush_library_load (game_id, NULL);
  const GPtrArray *faults = rush_rulebook_faults (book);

  RUSH_EACH (const RushFault, fault, faults)
    g_test_fail_printf ("%s:%d: %s", fault->file, fault->line, fault->message);
  return book;
}

static const RushTable *
find_table (const RushRulebook *book, const char *id)
{
  return rush_rulebook_find (book, RUSH_KIND_TABLE, id);
}

static const RushCell *
cell_at (const RushTable *table, int key, guint column)
{
  return rush_table_row_at (table, key)->cells->pdata[column];
}

static void
test_shipped (void)
{
  g_autoptr (RushRulebook) first = load_sound (NULL);
  const GPtrArray *others = rush_rulebook_other_games (first);

  g_assert_cmpuint (others->len, >, 0);
  RUSH_EACH (const RushRulebook, other, others)
    {
      g_autoptr (RushRulebook) book = load_sound (rush_rulebook_game_id (other));

      g_assert_cmpuint (rush_rulebook_list (book, RUSH_KIND_MONSTER)->len, >, 0);
    }
}

/* Every shipped entry, written out as the editor would, replaces itself without a change. */
static void
test_round_trip (gconstpointer game_id)
{
  g_autoptr (RushRulebook) book = load_sound (game_id);
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  g_autoptr (RushRulebook) again = NULL;
  g_autofree char *xml = NULL;

  for (RushKind kind = 0; kind < RUSH_N_KINDS; kind++)
    g_ptr_array_extend (entries, (GPtrArray *) rush_rulebook_list (book, kind), NULL, NULL);
  xml = rush_entries_to_xml (entries, game_id);
  scratch_write (scratch_tables ("all.xml", ""), xml);
  again = load_sound (game_id);

  RUSH_EACH (const RushEntry, entry, entries)
    {
      const RushEntry *reread = rush_rulebook_find (again, rush_entry_kind (entry), entry->id);
      g_autoptr (RushEntry) one = NULL;
      g_autoptr (RushEntry) other = NULL;

      g_assert_true (reread->replaces_shipped);
      if (rush_entry_kind (entry) == RUSH_KIND_TABLE)
        {
          one = (RushEntry *) rush_table_copy_source ((const RushTable *) entry);
          other = (RushEntry *) rush_table_copy_source ((const RushTable *) reread);
        }
      else
        {
          one = rush_record_copy (entry);
          other = rush_record_copy (reread);
        }
      if (one->tab == NULL)
        rush_set_text (&other->tab, NULL);
      if (!rush_record_equal (one, other))
        g_test_fail_printf ("%s changed", entry->id);
    }
}

static void
test_view (void)
{
  g_autoptr (RushRulebook) book = NULL;
  const RushTable *view;

  scratch_tables (
      "mine.xml",
      "<table id='view' from='levels' merge='yes'>"
      "<column acs='9 to 8' formula='12 - ac - attack' least='1'/>"
      "<column formula='luck/bonus'/></table>"
      "<table id='levels'><column id='attack' type='bonus'/><row on='1'>0</row>"
      "<row on='2'>0</row><row on='3'>3</row><row on='4'/></table>"
      "<table id='luck'><column id='bonus' type='bonus'/><row on='1-2'>1</row></table>");
  book = load_sound (NULL);
  view = find_table (book, "view");

  g_assert_cmpuint (view->rows->len, ==, 2);
  g_assert_true (rush_table_row_at (view, 1) == rush_table_row_at (view, 2));
  g_assert_cmpint (cell_at (view, 1, 0)->number, ==, 3);
  g_assert_cmpint (cell_at (view, 1, 1)->number, ==, 4);
  g_assert_cmpint (cell_at (view, 3, 0)->number, ==, 1);
  g_assert_null (cell_at (view, 3, 2)->text);
  g_assert_cmpint (((const RushColumn *) view->columns->pdata[2])->type, ==, RUSH_COLUMN_BONUS);
}

static void
assert_takes (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_rules (void)
{
  g_autoptr (RushRulebook) book = NULL;
  g_auto (GStrv) when = g_strsplit ("sanity attack=book|hacz", " ", -1);
  const RushEntry *card;
  RushRules rules;

  scratch_tables ("mine.xml", "<game id='own' based-on='white-box'>"
                              "<without rule='attack=revised'>Too new.</without></game>"
                              "<figure id='toll' value='2d6'/>"
                              "<card id='bridge'><p>{{toll} gp {or} more {</p></card>");
  book = load_sound ("own");
  rules = (RushRules){ book };
  g_assert_false (rush_rules_allow (&rules, when));
  rush_rules_set (&rules, "sanity", "on");
  rush_rules_set (&rules, "attack", "hacz");
  g_assert_true (rush_rules_allow (&rules, when));

  rush_rules_set (&rules, "attack", "revised");
  g_assert_cmpstr (rush_rules_get (&rules, "attack"), ==, "book");
  g_assert_cmpstr (rush_rules_why_not (&rules, "attack", "revised"), ==, "Too new.");
  g_assert_false (rush_rules_on (&rules, "luck"));
  g_assert_cmpint (rush_rules_number (&rules, "toll"), ==, 12);
  g_assert_cmpint (rush_rules_number (&rules, "tithe"), ==, 0);

  assert_takes (rush_rules_format_ac (&rules, 6), "6 [13]");
  rush_rules_set (&rules, "armor-class", "ascending");
  assert_takes (rush_rules_format_ac (&rules, -1), "20");
  card = rush_rulebook_find (book, RUSH_KIND_CARD, "bridge");
  assert_takes (rush_rules_paragraph (&rules, card, card->paragraphs->pdata[0]),
                "{2d6 gp {or} more {");
  g_strfreev (rules.settings);
}

static void
test_file_for_one_game (void)
{
  const char *path = scratch_tables ("mine.xml", "");
  const char *const paths[] = { path, NULL };
  g_autoptr (RushRulebook) first = NULL;
  g_autoptr (RushRulebook) complete = NULL;
  g_autoptr (GPtrArray) faults = NULL;

  scratch_write (path, "<rulebook game='complete'><card id='own'/><card/></rulebook>");
  first = load_sound (NULL);
  complete = rush_library_load ("complete", NULL);
  faults = rush_library_check (paths, "white-box", NULL);

  g_assert_null (rush_rulebook_find (first, RUSH_KIND_CARD, "own"));
  g_assert_nonnull (rush_rulebook_find (complete, RUSH_KIND_CARD, "own"));
  g_assert_cmpuint (faults->len, ==, 1);
}

static void
test_edit_and_revert (void)
{
  g_autoptr (RushRulebook) book = load_sound (NULL);
  g_autoptr (RushTable) copy = rush_table_copy_source (find_table (book, "insanity"));
  g_autoptr (RushRulebook) edited = NULL;
  g_autoptr (RushRulebook) reverted = NULL;
  g_autoptr (GError) error = NULL;
  const RushEntry *entry;

  rush_set_text (&copy->entry.title, "<b>& \"Madness\"\f");
  g_assert_true (rush_library_save_entry (book, &copy->entry, NULL, NULL));

  /* A faulty edit is refused, and the last one stands. */
  g_ptr_array_remove_index (copy->rows, 0);
  g_assert_false (rush_library_save_entry (book, &copy->entry, NULL, &error));
  g_assert_nonnull (strstr (error->message, "gap"));

  edited = load_sound (NULL);
  entry = &find_table (edited, "insanity")->entry;
  g_assert_cmpstr (entry->title, ==, "<b>& \"Madness\"");
  g_assert_true (rush_library_revert_entry (entry, NULL));

  reverted = load_sound (NULL);
  g_assert_true (find_table (reverted, "insanity")->entry.shipped);
}

static void
test_edit_spares_hand_written (void)
{
  const char *path = scratch_tables ("zoo.xml", "<!-- Mine --><card id='a'/><card id='b'/>");
  g_autofree char *before = scratch_read (path);
  g_autoptr (RushRulebook) book = load_sound (NULL);
  const RushEntry *card = rush_rulebook_find (book, RUSH_KIND_CARD, "a");
  g_autoptr (RushEntry) copy = rush_record_copy (card);
  g_autoptr (RushRulebook) edited = NULL;

  g_assert_false (rush_library_revert_entry (card, NULL));
  rush_set_text (&copy->title, "Edited");
  g_assert_true (rush_library_save_entry (book, copy, NULL, NULL));

  edited = load_sound (NULL);
  g_assert_cmpstr (RUSH_ENTRY (rush_rulebook_find (edited, RUSH_KIND_CARD, "a"))->title, ==,
                   "Edited");
  assert_takes (scratch_read (path), before);
}

static void
test_every_revert_is_kept (void)
{
  g_autoptr (RushRulebook) shipped = load_sound (NULL);
  g_autofree char *folder = rush_data_path ("reverted");
  g_auto (GStrv) kept = NULL;

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (RushRulebook) edited = NULL;

      g_assert_true (
          rush_library_save_entry (shipped, &find_table (shipped, "insanity")->entry, NULL, NULL));
      edited = load_sound (NULL);
      g_assert_true (rush_library_revert_entry (&find_table (edited, "insanity")->entry, NULL));
    }
  kept = rush_file_list_xml (folder);
  g_assert_cmpuint (g_strv_length (kept), ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/library/shipped", test_shipped);
  g_test_add_data_func ("/library/round-trip/white-box", "white-box", test_round_trip);
  g_test_add_data_func ("/library/round-trip/complete", "complete", test_round_trip);
  g_test_add_func ("/library/view", test_view);
  g_test_add_func ("/library/rules", test_rules);
  g_test_add_func ("/library/file-for-one-game", test_file_for_one_game);
  g_test_add_func ("/library/edit-and-revert", test_edit_and_revert);
  g_test_add_func ("/library/edit-spares-hand-written", test_edit_spares_hand_written);
  g_test_add_func ("/library/every-revert-is-kept", test_every_revert_is_kept);
  return g_test_run ();
}
