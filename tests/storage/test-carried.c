/* A campaign plays the same without the tables folder, and says what it does not know. */
#include <glib/gstdio.h>

#include "campaign/unknowns.h"
#include "commands/history.h"
#include "scratch.h"
#include "storage/backups.h"
#include "storage/campaign-xml.h"
#include "storage/carried.h"
#include "storage/document.h"
#include "storage/library.h"

#define SMITH                                                                                      \
  "<class id='smith' title='Smith' hit-die='6'><uses table='smith-levels'/></class>"               \
  "<table id='smith-levels' key='Level'><column id='xp' type='number'/>"                           \
  "<column id='hit-dice' type='hit-dice'/><column id='attack' type='bonus'/>"                      \
  "<column id='save' type='number'/>"                                                              \
  "<row on='1'><cell>0</cell><cell>1</cell><cell>+4</cell><cell>9</cell></row></table>"
#define BOG_MOTHER "<monster id='bog-mother' title='Bog Mother' hd='6' ac='4' xp='750'/>"
#define FINDS                                                                                      \
  "<table id='finds' die='1d2'><row>Bog Mother</row><row>Mud</row></table>"                        \
  "<table id='wares'><trait id='goods'/><column title='Item'/><column id='damage' type='dice'/>"   \
  "<row id='maul'><cell>Maul</cell><cell>2d8</cell></row></table>"
#define UNUSED "<table id='diary' die='1d2'><row>Unused one</row><row>Unused two</row></table>"
#define LONG_REST "<figure id='rest-hours' value='12'/>"

#define SCRIPT                                                                                     \
  "add Bill smith hp=5\ngive Bill maul\nprepare Bog\nplan Bog add bog mother\npin finds"
#define EVENING "hoard for Bog\nstart Bog\nattack Bill bog with=maul\nroll finds\nabandon\nrest"

static const char *
path (void)
{
  return scratch_path ("a.rushlight");
}

static void
run (RushDocument *document, const char *lines)
{
  g_autoptr (GError) error = NULL;

  rush_document_run (document, lines, NULL, &error);
  g_assert_no_error (error);
}

static RushDocument *
create (const char *game_id, const char *lines)
{
  RushDocument *document = rush_document_new ();

  g_assert_true (rush_document_create (document, path (), game_id, NULL, FALSE, NULL));
  run (document, lines);
  g_assert_true (rush_document_flush (document, NULL));
  return document;
}

static RushDocument *
reopen (void)
{
  RushDocument *document = rush_document_new ();

  g_assert_true (rush_document_open (document, path (), NULL));
  g_assert_cmpuint (rush_rulebook_faults (rush_document_get_rulebook (document))->len, ==, 0);
  g_assert_cmpstr (rush_document_get_unknowns (document), ==, NULL);
  return document;
}

static char *
play_an_evening (void)
{
  g_autoptr (RushDocument) document = reopen ();
  g_autoptr (RushHistory) history = rush_history_new (rush_document_get_campaign (document), 1);
  g_autoptr (GError) error = NULL;
  RushReply reply = { 0 };

  g_assert_null (rush_carried_describe_changes (rush_document_get_campaign (document)));
  rush_history_run (history, EVENING, &reply, &error);
  g_assert_no_error (error);
  return reply.text;
}

static int
rest_hours (RushDocument *document)
{
  return rush_rules_number (&rush_document_get_campaign (document)->rules, "rest-hours");
}

static void
test_moves (gconstpointer game_id)
{
  const char *tables = scratch_tables (
      "mine.xml", "<game id='own' based-on='white-box'/>" SMITH BOG_MOTHER FINDS UNUSED LONG_REST);
  g_autoptr (RushDocument) elsewhere = NULL;
  g_autofree char *at_home = NULL;
  g_autofree char *away = NULL;
  g_autofree char *later = NULL;

  g_object_unref (create (game_id, SCRIPT));
  g_assert_false (scratch_has (path (), "Unused"));
  at_home = play_an_evening ();
  g_assert_nonnull (strstr (at_home, "750 XP"));

  g_assert_no_errno (g_unlink (tables));
  away = play_an_evening ();
  g_assert_cmpstr (away, ==, at_home);

  /* A save on the other computer passes the entries on. */
  elsewhere = reopen ();
  run (elsewhere, "notes set Saved elsewhere");
  g_clear_object (&elsewhere);
  later = play_an_evening ();
  g_assert_cmpstr (later, ==, at_home);
}

static void
test_the_folder_wins (void)
{
  g_autoptr (RushDocument) document = NULL;
  g_autoptr (GPtrArray) backups = NULL;
  g_autofree char *changes = NULL;

  scratch_tables ("mine.xml", LONG_REST);
  g_object_unref (create (NULL, "1d6"));
  scratch_tables ("mine.xml", "<figure id='rest-hours' value='3'/>");
  document = reopen ();
  g_assert_cmpint (rest_hours (document), ==, 3);
  changes = rush_carried_describe_changes (rush_document_get_campaign (document));
  g_assert_nonnull (strstr (changes, "rest-hours"));

  scratch_tables ("mine.xml", "<figure id='rest-hours' value='4'/>");
  rush_document_reload_tables (document);
  g_assert_true (rush_document_flush (document, NULL));
  g_assert_true (scratch_has (path (), "value=\"4\""));

  backups = rush_backups_list (rush_document_get_campaign (document)->id);
  g_assert_cmpint (((const RushBackup *) backups->pdata[1])->kind, ==, RUSH_BACKUP_DISPLACED);
  g_assert_true (scratch_has (((const RushBackup *) backups->pdata[1])->path, "value=\"12\""));
}

static void
test_removed_while_open (void)
{
  const char *tables = scratch_tables ("mine.xml", SMITH LONG_REST);
  g_autoptr (RushDocument) document = create (NULL, "add Bill smith");

  g_assert_no_errno (g_unlink (tables));
  rush_document_reload_tables (document);
  g_assert_cmpint (rest_hours (document), ==, 8);
  g_assert_cmpstr (rush_document_get_unknowns (document), ==, NULL);

  run (document, "remove Bill");
  rush_document_reload_tables (document);
  g_assert_true (rush_document_flush (document, NULL));
  g_assert_false (scratch_has (path (), "smith-levels") || scratch_has (path (), "rest-hours"));
  run (document, "undo");
  g_assert_true (rush_document_flush (document, NULL));
  g_assert_true (scratch_has (path (), "smith-levels"));
}

static void
test_changed_rules (gconstpointer adopts)
{
  const char *tables = scratch_tables ("mine.xml", SMITH LONG_REST);
  g_autoptr (RushDocument) document = NULL;
  g_autoptr (RushRulebook) folder = NULL;
  g_autoptr (GPtrArray) before = NULL;
  g_autoptr (GPtrArray) after = NULL;

  g_object_unref (create (NULL, "add Bill smith"));
  g_assert_no_errno (g_unlink (tables));
  document = reopen ();
  before = rush_rulebook_list_carried_rules (rush_document_get_rulebook (document));
  g_assert_cmpuint (before->len, ==, 1);

  g_assert_true (adopts ? rush_document_adopt_carried (document, NULL)
                        : rush_document_drop_carried (document, NULL));
  g_object_unref (document);
  document = reopen ();
  after = rush_rulebook_list_carried_rules (rush_document_get_rulebook (document));
  g_assert_cmpuint (after->len, ==, 0);
  g_assert_cmpint (rest_hours (document), ==, adopts ? 12 : 8);
  folder = rush_library_load (NULL, NULL);
  g_assert_cmpint (rush_rulebook_knows (folder, RUSH_KIND_CLASS, "smith"), ==, adopts != NULL);
}

static void
test_undoing_a_restore (void)
{
  const char *tables = scratch_tables ("mine.xml", SMITH);
  const char *backup = scratch_path ("backup.xml");
  g_autoptr (RushDocument) document = NULL;

  scratch_write (backup, "<campaign game='white-box'/>");
  g_object_unref (create (NULL, "add Bill smith"));
  g_assert_no_errno (g_unlink (tables));
  document = reopen ();
  g_assert_true (rush_document_restore (document, backup, NULL));
  run (document, "undo");
  g_assert_nonnull (
      rush_rulebook_find (rush_document_get_rulebook (document), RUSH_KIND_CLASS, "smith"));
}

static void
test_unknowns (void)
{
#define BILL(rest)                                                                                 \
  "<campaign game='white-box'><character id='1' name='Bill'" rest "</character></campaign>"
  static const char *const cases[][2] = {
    { "<campaign game='whitebox'/>", "The game “whitebox” is missing" },
    { "<campaign game='white-box' rules='sanety=on'/>", "setting “sanety=on”" },
    { "<campaign game='white-box' rules='saves=fife'/>", "setting “saves=fife”" },
    { "<campaign game='white-box' rules='sanity'/>", "setting “sanity”" },
    { "<campaign game='white-box' terrain='forrest'/>", "terrain “forrest”" },
    { "<campaign game='white-box' pins='table/moral'/>", "card “table/moral”" },
    { "<campaign game='white-box'><plan id='1' name='Bog'><band name='X' monster='ork'/></plan>"
      "</campaign>",
      "Bog: The monster “ork”" },
    { BILL ("><class id='figther'/>"), "Bill: The class “figther”" },
    { BILL (" race='dwraf'>"), "race “dwraf”" },
    { BILL (" alignment='awful'>"), "alignment “awful”" },
    { BILL ("><item id='swrod' name='Sword'/>"), "item “swrod”" },
    { BILL ("><spell id='slep' name='Sleep' list='magic-user'/>"), "spell “slep”" },
    { BILL ("><spell id='sleep' name='Sleep' list='mage'/>"), "list “mage”" },
    { BILL ("><condition id='aslep' name='Asleep'/>"), "condition “aslep”" },
    { BILL ("><addiction id='ale' name='Ale'/>"), "reliever “ale”" },
    { BILL ("><save against='breth' mod='1'/>"), "throw “breth”" },
  };
  g_autoptr (RushRulebook) book = rush_library_load (NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) xml = g_bytes_new_static (cases[i][0], strlen (cases[i][0]));
      g_autoptr (RushCampaign) campaign = rush_campaign_from_xml (xml, "a.xml", book, NULL);
      g_autofree char *unknowns = rush_campaign_describe_unknowns (campaign);

      g_assert_nonnull (unknowns);
      g_assert_cmpstr (strstr (unknowns, cases[i][1]) != NULL ? cases[i][1] : unknowns, ==,
                       cases[i][1]);
      g_assert_null (strchr (unknowns, '\n'));
    }
}

static void
test_mending_an_unknown (void)
{
  g_autoptr (RushDocument) document = rush_document_new ();

  scratch_write (path (), BILL ("><class id='figther'/>"));
  g_assert_true (rush_document_open (document, path (), NULL));
  g_assert_nonnull (rush_document_get_unknowns (document));
  run (document, "set Bill class=fighter");
  g_assert_null (rush_document_get_unknowns (document));
  run (document, "undo");
  g_assert_nonnull (rush_document_get_unknowns (document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_data_func ("/carried/moves/shipped-game", "white-box", test_moves);
  g_test_add_data_func ("/carried/moves/own-game", "own", test_moves);
  g_test_add_func ("/carried/the-folder-wins", test_the_folder_wins);
  g_test_add_func ("/carried/removed-while-open", test_removed_while_open);
  g_test_add_data_func ("/carried/changed-rules/adopted", "yes", test_changed_rules);
  g_test_add_data_func ("/carried/changed-rules/dropped", NULL, test_changed_rules);
  g_test_add_func ("/carried/undoing-a-restore", test_undoing_a_restore);
  g_test_add_func ("/carried/unknowns", test_unknowns);
  g_test_add_func ("/carried/mending-an-unknown", test_mending_an_unknown);
  return g_test_run ();
}
