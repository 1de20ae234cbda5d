/* Each fault of a user's file is told with its line, and costs only its own entry. */
#include <string.h>

#include "rules/book/rules.h"
#include "scratch.h"
#include "storage/library.h"

typedef struct
{
  const char *name;
  const char *xml; /* Starts on line 2 */
  int line;
  const char *cause;
} Case;

#define TABLE(attributes, body) "<table id='bad' " attributes ">" body "</table>"
#define NUMBERS "<column id='n' type='number'/>"

static const Case cases[] = {
  { "gap", TABLE ("die='d6'", "<row on='1-2'>a</row>\n<row on='4-6'>b</row>"), 3, "no row has 3" },
  { "gap-at-end", TABLE ("die='2d6'", "<row on='2-11'>a</row>"), 2, "no row has 12" },
  { "gap-d66", TABLE ("die='d66'", "<row on='11-16'>a</row><row on='22+'>b</row>"), 2, "has 21" },
  { "too-few-rows", TABLE ("die='d3'", "<row>a</row><row>b</row>"), 2, "no row has 3" },
  { "too-many-rows", TABLE ("die='d2'", "<row>a</row><row>b</row>\n<row>c</row>"), 3, "reach" },
  { "overlap", TABLE ("die='d6'", "<row on='1-3'>a</row>\n<row on='3-6'>b</row>"), 3, "overlap" },
  { "some-unkeyed", TABLE ("die='d2'", "<row on='1'>a</row>\n<row>b</row>"), 3, "“on”" },
  { "ragged", TABLE ("", "<column/><column/>\n<row><cell>a</cell></row>"), 3, "1 cell" },
  { "stray-text", TABLE ("", "<row>a<cell>b</cell></row>"), 2, "outside its cells" },
  { "no-rows", TABLE ("", ""), 2, "needs a row" },
  { "cell-type", TABLE ("", NUMBERS "\n<row>many</row>"), 3, "“many”" },
  { "row-id-twice", TABLE ("", "<row id='a'>a</row>\n<row id='a'>b</row>"), 3, "“a” too" },
  { "id-twice", "<card id='twin'/>\n<card id='twin'/>", 3, "“twin” too" },
  { "range", TABLE ("", "\n<row on='6-1'>a</row>"), 3, "6-1" },
  { "attribute", TABLE ("dice='d6'", "<row>a</row>"), 2, "“dice”" },
  { "element", TABLE ("", "<row>a</row>\n<rwo><b/></rwo>"), 3, "<rwo>" },
  { "entry", "<tabel id='bad'><row/></tabel>", 2, "<tabel>" },
  { "no-id", "<card title='Bad'/>", 2, "“id”" },
  { "spaced-id", "<card id='very bad'/>", 2, "spaces" },
  { "link", TABLE ("", "\n<row><cell monster='snark'>a</cell></row>"), 3, "“snark”" },
  { "link-column", TABLE ("", "<row><cell table='good' column='x'/></row>"), 2, "column “x”" },
  { "trait", "<monster id='bad' hd='1'>\n<trait id='winks'/></monster>", 3, "“winks”" },
  { "no-hit-dice", "<monster id='bad'/>", 2, "hit dice" },
  { "switch", "<card id='bad' when='luck'/>", 2, "“luck”" },
  { "switch-value", "<card id='bad' when='saves=five|six'/>", 2, "“six”" },
  { "tab", "<card id='bad' tab='nowhere'/>", 2, "“nowhere”" },
  { "view-cycle", TABLE ("from='bad'", "<column formula='1'/>"), 2, "itself" },
  { "view-column", TABLE ("from='good'", "\n<column formula='n + m'/>"), 3, "column “m”" },
  { "view-formula", TABLE ("from='good'", "<column formula='n n'/>"), 2, "not a formula" },
  { "game-cycle", "<game id='bad' based-on='bad'/>", 2, "itself" },
};

static void
test_case (gconstpointer data)
{
  const Case *self = data;
  g_autofree char *xml =
      g_strconcat (self->xml, "\n<table id='good'>" NUMBERS "<row on='1'>4</row></table>", NULL);
  const char *path = scratch_tables ("mine.xml", xml);
  g_autoptr (RushRulebook) book = rush_library_load (NULL, NULL);
  const GPtrArray *faults = rush_rulebook_faults (book);
  const RushFault *fault;

  g_assert_cmpuint (faults->len, ==, 1);
  fault = faults->pdata[0];
  g_test_message ("%s", fault->message);
  g_assert_cmpstr (fault->file, ==, path);
  g_assert_cmpint (fault->line, ==, self->line);
  g_assert_nonnull (strstr (fault->message, self->cause));

  g_assert_nonnull (rush_rulebook_find (book, RUSH_KIND_TABLE, "good"));
  for (RushKind kind = 0; kind < RUSH_N_KINDS; kind++)
    g_assert_null (rush_rulebook_find (book, kind, "bad"));
}

static void
test_link_to_faulty (void)
{
  g_autoptr (RushRulebook) book = NULL;

  scratch_tables ("a.xml", "<table id='good'><row><cell table='bad'>a</cell></row></table>"
                           "<table id='bad' die='six'/>");
  book = rush_library_load (NULL, NULL);
  g_assert_cmpuint (rush_rulebook_faults (book)->len, ==, 1);
  g_assert_nonnull (rush_rulebook_find (book, RUSH_KIND_TABLE, "good"));
}

static void
test_faulty_replacement (gconstpointer xml)
{
  const char *path = scratch_tables ("mine.xml", xml);
  g_autoptr (RushRulebook) book = rush_library_load (NULL, NULL);
  const GPtrArray *faults = rush_rulebook_faults (book);

  g_assert_cmpuint (faults->len, ==, 1);
  g_assert_cmpstr (((const RushFault *) faults->pdata[0])->file, ==, path);
  g_assert_true (RUSH_ENTRY (rush_rulebook_find (book, RUSH_KIND_TABLE, "relievers"))->shipped);
  g_assert_true (RUSH_ENTRY (rush_rulebook_find (book, RUSH_KIND_SWITCH, "saves"))->shipped);
}

static void
test_broken_xml (gconstpointer xml)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (xml, strlen (xml));
  g_autoptr (RushBookFile) file = rush_book_file_parse (bytes, "mine.xml", FALSE);

  g_assert_cmpuint (file->faults->len, ==, 1);
  g_assert_cmpint (((const RushFault *) file->faults->pdata[0])->line, ==, 2);
  g_assert_cmpuint (file->entries->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/checks/entry/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/checks/link-to-faulty", test_link_to_faulty);

  g_test_add_data_func ("/checks/replacement/drops-column",
                        "<table id='relievers'><row>Tea</row></table>", test_faulty_replacement);
  g_test_add_data_func ("/checks/replacement/breaks-shipped",
                        "<switch id='saves'><value id='single'/></switch>",
                        test_faulty_replacement);

  g_test_add_data_func ("/checks/xml/ampersand", "<rulebook>\n<card id='a'><p>D&D</p></card>\n\n",
                        test_broken_xml);
  g_test_add_data_func ("/checks/xml/doctype",
                        "\n<!DOCTYPE r [<!ENTITY a 'b'>]><rulebook><card id='&a;'/></rulebook>",
                        test_broken_xml);
  g_test_add_data_func ("/checks/xml/newer", "\n<rulebook format='2'><card id='a'/></rulebook>",
                        test_broken_xml);
  g_test_add_data_func ("/checks/xml/other-root", "\n<html/>", test_broken_xml);
  g_test_add_data_func ("/checks/xml/empty", "\n", test_broken_xml);
  g_test_add_data_func ("/checks/xml/deep",
                        "<rulebook>\n<a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a>",
                        test_broken_xml);
  return g_test_run ();
}
