/* Plays the same lines in English and in the scrambled language that test-locale sets up. */
#include <locale.h>

#include "babble.h"
#include "base/language.h"
#include "referee.h"
#include "storage/xml.h"

#define N_LINES (g_test_thorough () ? 20000 : 2000)

static void
speak (gboolean foreign)
{
  g_assert_nonnull (setlocale (LC_ALL, foreign ? "de_DE.UTF-8" : "C"));
}

static Referee *
start (const char *game_id, gboolean foreign)
{
  speak (foreign);
  return referee_new (game_id, "house",
                      "create; create; create cleric level=7; create magic-user level=9");
}

/* Like the log, what was rolled or frozen before the players stays in the words that they read. */
static char *
describe (const Referee *referee)
{
  g_autoptr (RushCampaign) campaign = rush_campaign_copy (referee_campaign (referee));
  RushSlide *slide = campaign->projection->slide;
  GString *xml = g_string_new (NULL);

  g_clear_pointer (&campaign->id, g_free);
  g_clear_pointer (&campaign->projection->frozen, rush_record_unref);
  if (slide != NULL)
    {
      g_clear_pointer (&slide->result, g_free);
      g_clear_pointer (&slide->fall, g_free);
      g_clear_pointer (&slide->title, g_free);
      g_ptr_array_set_size (slide->cells, 0);
    }
  rush_xml_write_start (xml, campaign, RUSH_CAMPAIGN_FORMAT);
  return g_string_free (xml, FALSE);
}

static void
assert_same (const Referee *english, const Referee *foreign)
{
  g_autofree char *expected = describe (english);
  g_autofree char *found = describe (foreign);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_random_play (gconstpointer game_id)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_thorough () ? g_test_rand_int () : 1);
  g_autoptr (Referee) english = start (game_id, FALSE);
  g_autoptr (Referee) foreign = start (game_id, TRUE);

  for (int i = 0; i < N_LINES; i++)
    {
      g_autofree char *line = NULL;
      speak (FALSE);
      line = babble_line (referee_campaign (english), random);
      if (!rush_history_run (english, line, NULL, NULL))
        continue;
      speak (TRUE);
      if (!rush_history_run (foreign, line, NULL, NULL))
        g_error ("Only English takes “%s”", line);
      assert_same (english, foreign);
    }
}

static void
test_names (void)
{
  g_autoptr (Referee) english = start ("white-box", FALSE);
  g_autoptr (Referee) foreign = start ("white-box", TRUE);

  speak (FALSE);
  referee_says (english, "add Ada fighter; spawn goblin; spawn skel; give Ada dagger; drop Ada "
                         "dagg; give Ada torch; condition Ada asleep");
  speak (TRUE);
  referee_says (
      foreign,
      "add Ada fighter; spawn Gublon; spawn skel; give Ada Deggir; drop Ada dagg; give Ada turc");
  assert_holds (referee_says (foreign, "condition Ada asleep"), "Ada: Adliip");
  assert_holds (referee_sheet (foreign, "Ada"), "Turch");
  assert_same (english, foreign);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  rush_language_init ();

  /* GLib decides once whether to translate. */
  g_assert_cmpstr (rush_translate ("Goblin"), ==, "Gublon");
  g_test_add_func ("/languages/names", test_names);
  g_test_add_data_func ("/languages/white-box", "white-box", test_random_play);
  g_test_add_data_func ("/languages/complete", "complete", test_random_play);
  return g_test_run ();
}
