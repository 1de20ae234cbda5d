/* The command language, whatever the command. */
#include "campaign/commands/line.h"
#include "referee.h"

#define CAST "add Borg fighter hp=20; add Boris thief hp=20; add \"Old Tom\" cleric hp=20; "

static void
test_names (void)
{
  g_autoptr (Referee) referee = referee_house (CAST "spawn 12 orf hp=9");

  referee_says (referee, "HURT borg 1; hurt bori 2; hurt \"Old Tom\" 3; hurt old tom 1");
  assert_hp (referee, "Borg", 19);
  assert_hp (referee, "Boris", 18);
  assert_hp (referee, "Old Tom", 16);

  referee_says (referee, "hurt orf1 1; hurt Orf 2 3; hurt orf12 4");
  assert_hp (referee, "Orf 1", 8);
  assert_hp (referee, "Orf 2", 6);
  assert_hp (referee, "Orf 12", 5);
  assert_hp (referee, "Orf 11", 9);
}

static void
test_refusals (void)
{
  g_autoptr (Referee) referee = referee_house (CAST "spawn orf");

  referee_is_refused (referee, "hurt bor 1", "Borg, Boris");
  referee_is_refused (referee, "hurt Zed 1", "Old Tom");
  referee_is_refused (referee, "relieve Borg tea", "Alcohol");
  referee_is_refused (referee, "hurt Borg", "missing");
  referee_is_refused (referee, "set Borg luck=3", "luck");
  referee_is_refused (referee, "add borg thief", "borg");
  referee_is_refused (referee, "add party thief", "party");
  referee_is_refused (referee, "hurt Borg 1\nhurt Zed 1", "Zed");
}

static void
test_real_dice (void)
{
  g_autoptr (Referee) referee = referee_house (CAST "hurt Borg 2d6+1 rolled 3 4");

  assert_hp (referee, "Borg", 12);
  referee_says (referee, "undo; hurt Borg 2d6+1 rolled =11");
  assert_hp (referee, "Borg", 8);
  referee_says (referee, "undo; hurt Borg 1d4 rolled 2 6 6");
  assert_hp (referee, "Borg", 18);

  referee_is_refused (referee, "hurt Borg 2d6 rolled 3 7", "7");
  referee_is_refused (referee, "hurt Borg 2d6 rolled 0 3", "0");
  referee_is_refused (referee, "hurt Borg 2d6 rolled =13", "13");
  referee_is_refused (referee, "hurt Borg 2d6 rolled 3", "2d6");
  referee_is_refused (referee, "hurt Borg 2d6 rolled", "rolled");
}

static void
test_limits (void)
{
  g_autoptr (Referee) referee = referee_house (CAST "spawn 2000 orc; wait 3650 days");
  g_autofree char *long_line = g_strnfill (RUSH_MAX_LINE + 1, 'a');

  referee_is_refused (referee, "spawn orc", "2000");
  referee_is_refused (referee, "wait 3651 days", "3650");
  referee_is_refused (referee, long_line, "1000000");
}

static void
assert_completes (const Referee *referee, const char *line, const char *expected)
{
  g_autoptr (GPtrArray) completions = rush_line_complete (referee_campaign (referee), line, 20);
  g_autoptr (GString) all = g_string_new (NULL);

  RUSH_EACH (const RushCompletion, completion, completions)
    g_string_append_printf (all, "%s|", completion->line);
  g_assert_cmpstr (all->str, ==, expected);
}

static void
test_completion (void)
{
  g_autoptr (Referee) referee = referee_house (CAST "spawn orf");

  assert_completes (referee, "stre", "stress |");
  assert_completes (referee, "stress bo", "stress Borg |stress Boris |");
  assert_completes (referee, "relieve Borg alc", "relieve Borg Alcohol |");
  assert_completes (referee, "rule saves fi", "rule saves five |");
  referee_says (referee, "rule sanity off");
  assert_completes (referee, "stre", "");
}

static void
test_preview (void)
{
  g_autoptr (Referee) referee = referee_house (CAST "spawn orf");
  g_autofree char *attack = rush_line_preview (referee_campaign (referee), "attack borg orf", NULL);

  assert_holds (attack, "Borg · Orf 1");
  assert_holds (attack, "45%");
  g_assert_null (rush_line_preview (referee_campaign (referee), "attack tables", NULL));
}

static void
test_any_text_can_be_quoted (void)
{
  static const char *const texts[] = { "two\nlines", "a \"b\" 'c' \\n", "x=1 rolled 3", "<b>&" };
  g_autoptr (Referee) referee = referee_house ("log start");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *quoted = rush_line_quote (texts[i]);
      g_autofree char *line = g_strconcat ("notes set ", quoted, NULL);

      referee_says (referee, line);
      g_assert_cmpstr (referee_campaign (referee)->notes, ==, texts[i]);
    }
}

static void
test_help_by_subject (void)
{
  g_autoptr (Referee) referee = referee_house ("");

  assert_holds (referee_says (referee, "help sanity"), "stress MEMBERS");
  assert_holds (referee_says (referee, "help sanity"), "show hp|sanity");
}

static void
test_most_names (void)
{
  g_autoptr (Referee) referee = referee_house ("spawn 501 orc");
  g_autoptr (GString) line = g_string_new ("reveal");

  for (int i = 1; i <= 500; i++)
    g_string_append_printf (line, " orc %d", i);
  referee_says (referee, line->str);
  g_assert_cmpuint (referee_campaign (referee)->projection->guises->len, ==, 500);
  referee_is_refused (referee, g_string_append (line, " orc 501")->str, "at most 500");
}

static void
test_suggestions (void)
{
  g_autoptr (Referee) referee =
      referee_house ("prepare Lair; plan Lair add 2 orc; plan Lair add 3 orc hp=9");

  referee_is_refused (referee, "overcast Rael sleep", "Try: cast");
  referee_is_refused (referee, "plan Lair count orc 6", "#1 (Orc), #2 (Orc)");
}

static void
test_foes_before_allies (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Vex necromancer level=3; spawn orc hp=5 serves=Vex; spawn 2 orc hp=5");

  referee_says (referee, "hurt orcs 1; reveal orcs; morale orc");
  assert_hp (referee, "Orc 1", 5);
  assert_hp (referee, "Orc 2", 4);
  referee_says (referee, "remove orc2 orc3; hurt orcs 2");
  assert_hp (referee, "Orc 1", 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lines/names", test_names);
  g_test_add_func ("/lines/refusals", test_refusals);
  g_test_add_func ("/lines/real-dice", test_real_dice);
  g_test_add_func ("/lines/limits", test_limits);
  g_test_add_func ("/lines/completion", test_completion);
  g_test_add_func ("/lines/preview", test_preview);
  g_test_add_func ("/lines/any-text-can-be-quoted", test_any_text_can_be_quoted);
  g_test_add_func ("/lines/help-by-subject", test_help_by_subject);
  g_test_add_func ("/lines/most-names", test_most_names);
  g_test_add_func ("/lines/suggestions", test_suggestions);
  g_test_add_func ("/lines/foes-before-allies", test_foes_before_allies);
  return g_test_run ();
}
