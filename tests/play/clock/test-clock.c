/* Passing time, supplies, doors, the way, and evenings of play. */
#include "play/clock/supplies.h"
#include "play/fight/sighting.h"
#include "referee.h"
#include "views/clock/clock-status.h"
#include "views/clock/recap.h"

static guint
count_timers (const Referee *referee)
{
  return referee_campaign (referee)->timers->len;
}

static int
count_rations (const Referee *referee)
{
  return rush_supplies_count_rations (referee_campaign (referee));
}

static char *
recap (const Referee *referee)
{
  g_autoptr (RushRecap) whole = rush_referee_recap (referee_campaign (referee));

  return rush_recap_to_markdown (whole);
}

static void
test_torch (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Ann thief; add Borg fighter; give Borg 2 torch");

  assert_holds (referee_says (referee, "light torch"), "Torch: 1 left");
  g_assert_null (strstr (referee_says (referee, "wait 49 minutes"), "Torch"));
  assert_holds (referee_says (referee, "wait 1 minutes"), "Torch (Borg) goes out in 1 turn");
  referee_says (referee, "wait 9 minutes");
  g_assert_cmpint (count_timers (referee), ==, 1);
  assert_holds (referee_says (referee, "wait 1 minutes"), "Torch (Borg) goes out");
  g_assert_cmpint (count_timers (referee), ==, 0);
  assert_holds (referee_says (referee, "light torch Ann"), "Torch: 0 left");
  assert_holds (referee_says (referee, "light torch"), "No sheet lists");
}

static void
test_lantern (void)
{
  g_autoptr (Referee) referee = referee_house ("add Ann thief; give Ann lantern; give Ann 3 oil");

  assert_holds (referee_says (referee, "light lantern"), "burns for 4 hours");
  referee_says (referee, "wait 1 hours; douse lantern; wait 2 days");
  referee_is_refused (referee, "douse", "No such flame");
  assert_holds (referee_says (referee, "light lantern"), "burns for 3 hours");
  assert_holds (referee_says (referee, "wait 3 hours; light lantern"), ": 1 left");
}

static void
test_own_timers (void)
{
  g_autoptr (Referee) referee = referee_house ("timer The guard returns 2d4 turns rolled 1 2");

  referee_is_refused (referee, "timer Never 0 turns", "a minute");
  referee_is_refused (referee, "timer Never 3651 days", "3650 days");
  referee_is_refused (referee, "douse the guard", "No such flame");
  assert_holds (referee_says (referee, "wait 2 turns"), "The guard returns ends in 1 turn");
  referee_says (referee, "cancel the guard");
  g_assert_cmpint (count_timers (referee), ==, 0);
}

static void
test_rations (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Ann thief; add Borg fighter; add Cal fighter; absent Cal; "
                     "give Ann 3 trail-rations; wait 2 days; place town; wait 2 days");

  g_assert_cmpint (count_rations (referee), ==, 3);
  referee_says (referee, "place wilderness open; wait 1439 minutes");
  g_assert_cmpint (count_rations (referee), ==, 3);
  assert_holds (referee_says (referee, "wait 1 minutes rolled 6"),
                "eats 2 rations, and has 1 left");
  assert_holds (referee_says (referee, "wait 1 days rolled 6"), "hungry, 1 ration short");
}

static void
test_wandering (void)
{
  g_autoptr (Referee) referee = referee_house ("add Ann thief; place dungeon 1");
  int start = referee_campaign (referee)->time;

  g_assert_null (strstr (referee_says (referee, "wait 5 turns rolled 1"), "coming"));
  assert_holds (referee_says (referee, "wait 1 turns rolled 2"), "No wandering monster");
  assert_holds (referee_says (referee, "wait 1 days rolled 6 1"), "Something is coming");
  g_assert_cmpint (referee_campaign (referee)->time, ==, start + 180);
}

/* It succeeds on @most, and fails on one more. */
static void
assert_chance (Referee *referee, const char *line, int most)
{
  for (int roll = most; roll <= most + 1; roll++)
    {
      g_autofree char *rolled = g_strdup_printf ("%s rolled %d", line, roll);

      assert_holds (referee_says (referee, rolled), roll == most ? "success" : "failure");
    }
}

static void
test_doors (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Ann fighter; add Dwa fighter race=dwarf; add Ela fighter race=elf");
  g_autoptr (Referee) complete =
      referee_new ("complete", "book", "add Ann fighter str=18; add Wick thief level=3");
  int start = referee_campaign (referee)->time;

  assert_chance (referee, "force Ann", 2);
  assert_chance (referee, "force Dwa", 1);
  assert_chance (referee, "listen Ann", 1);
  assert_chance (referee, "listen Dwa", 2);
  g_assert_null (strstr (referee_says (referee, "force party rolled 3 1"), "Ela"));
  g_assert_cmpint (referee_campaign (referee)->time, ==, start);
  assert_chance (referee, "search Ann", 2);
  assert_chance (referee, "search Ela", 4);
  g_assert_cmpint (referee_campaign (referee)->time, ==, start + 40);
  referee_says (referee, "condition Ann asleep");
  referee_is_refused (referee, "listen Ann", "cannot act");

  assert_chance (complete, "force Ann", 5);
  assert_chance (complete, "listen Wick", 4);
}

static void
test_getting_lost (void)
{
  g_autoptr (Referee) referee = referee_house ("place wilderness forest; navigate rolled 2");
  g_autoptr (Referee) complete = referee_new ("complete", "book", "place wilderness desert");

  g_assert_true (referee_campaign (referee)->astray);
  assert_holds (referee_says (referee, "navigate rolled 3"), "finds its way");
  referee_says (referee, "navigate lost; place town");
  g_assert_false (referee_campaign (referee)->astray);
  referee_is_refused (referee, "navigate", "Nobody gets lost");

  assert_holds (referee_says (complete, "wait 100 days"), "was lost for");
  g_assert_null (strstr (referee_says (complete, "navigate found; rest 100 days"), "lost"));
}

/* Each step starts where a wandering monster stopped the last. */
static void
pass_in_steps (Referee *referee, int minutes, int step)
{
  int end = referee_campaign (referee)->time + minutes;

  while (referee_campaign (referee)->time < end)
    {
      g_autofree char *line =
          g_strdup_printf ("wait %d minutes", MIN (step, end - referee_campaign (referee)->time));

      referee_says (referee, line);
    }
}

static void
test_jump (gconstpointer place)
{
  g_autofree char *script = g_strconcat (
      "add Rael magic-user level=3 hp=40; add Borg fighter hp=30; give Borg 41 trail-rations; "
      "hurt Borg 25; set Borg sanity=2; addict Borg alcohol; memorize Rael light; cast Rael light; "
      "staff Rael lost; light torch; timer Siege 12 days; condition Borg blind 40 days; place ",
      place, NULL);
  g_autoptr (Referee) start = referee_house (script);
  g_autoptr (Referee) leaper = rush_history_new (referee_campaign (start), 1);
  g_autoptr (Referee) walker = rush_history_new (referee_campaign (start), 1);
  guint before = rush_log_length (referee_campaign (leaper)->log);

  pass_in_steps (leaper, 30 * 24 * 60, G_MAXINT);
  pass_in_steps (walker, 30 * 24 * 60, 97);
  g_assert_true (rush_record_equal (referee_campaign (leaper), referee_campaign (walker)));
  if (referee_campaign (leaper)->encounter->sighted->len == 0)
    g_assert_cmpint (rush_log_length (referee_campaign (leaper)->log) - before, <, 20);
}

static void
test_clock_status (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add Ann thief; wait 12 hours; place dungeon 2; timer Siege 2 days; light torch Ann");
  g_autofree char *time = rush_clock_status_time (referee_campaign (referee));
  g_autofree char *brief = rush_clock_status_brief (referee_campaign (referee));

  g_assert_cmpstr (time, ==, "Day 1 18:00 ☾");
  g_assert_cmpstr (brief, ==, "Dungeon 2 · Torch 1:00");
  referee_says (referee, "wait 49 minutes");
  g_assert_false (rush_clock_status_is_urgent (referee_campaign (referee)));
  referee_says (referee, "wait 1 minutes");
  g_assert_true (rush_clock_status_is_urgent (referee_campaign (referee)));
}

static void
test_kismet (void)
{
  g_autoptr (Referee) referee = referee_house ("add Bill commoner; kismet Bill");

  referee_is_refused (referee, "evening end", "No evening");
  referee_says (referee, "evening start; kismet Bill; rest 2 days");
  g_assert_true (referee_creature (referee, "Bill")->kismet_spent);
  referee_says (referee, "evening end");
  g_assert_false (referee_creature (referee, "Bill")->kismet_spent);
}

static void
test_recap (void)
{
  g_autoptr (Referee) referee = referee_house ("add \"<b>*A*\" fighter hp=5; log Before; evening "
                                               "start; log # [x](y) 1. `z`; 1d6; wait 1 days; "
                                               "log 1. First; evening end; wait 1 days; log After");
  g_autofree char *markdown = recap (referee);

  g_assert_cmpstr (markdown, ==,
                   "# Evening 1, for the Referee\n\nDay 1 06:00 to Day 2 06:00\n\n"
                   "## Day 1\n\n- \\# [x\\](y) 1. \\`z\\`\n\n"
                   "## Day 2\n\n- 1\\. First\n\n"
                   "## The Party Now\n\n- \\<b>\\*A\\*, Fighter 1: 5 of 5 HP, 0 XP\n");
}

static void
test_recap_of_no_evening (void)
{
  g_autoptr (Referee) referee = referee_house ("log Before");
  g_autofree char *markdown = recap (referee);

  assert_holds (markdown, "- Before\n");
}

static const RushFoeGroup *
newest_sighting (const Referee *referee)
{
  return g_ptr_array_index (referee_campaign (referee)->encounter->sighted, 0);
}

static void
test_sightings_wait (void)
{
  g_autoptr (Referee) referee = referee_house ("add Bo fighter; place dungeon 1; wander rolled 1");
  g_autoptr (RushFoeGroup) first = rush_record_ref (newest_sighting (referee));
  g_autofree char *others = NULL;

  referee_says (referee, "encounter dungeon 9");
  others = rush_sighting_describe_others (referee_campaign (referee)->encounter);
  assert_holds (others, first->name);
  referee_says (referee, "meet; abandon; encounter dungeon 9; evade");
  g_assert_true (rush_record_equal (newest_sighting (referee), first));

  for (int i = 1; i < RUSH_MAX_SIGHTINGS; i++)
    g_assert_null (strstr (referee_says (referee, "encounter here"), "now gone"));
  assert_holds (referee_says (referee, "encounter here"), "now gone");
  for (int i = 0; i < RUSH_MAX_SIGHTINGS; i++)
    referee_says (referee, "evade");
  referee_is_refused (referee, "meet", "Nothing has been sighted");
}

static void
test_bearer_must_be_able (void)
{
  g_autoptr (Referee) referee = referee_house ("add Borg fighter; give Borg torch; absent Borg");

  referee_is_refused (referee, "light torch Borg", "absent");
  referee_says (referee, "present Borg; kill Borg");
  referee_is_refused (referee, "light torch Borg", "dead");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/torch", test_torch);
  g_test_add_func ("/clock/lantern", test_lantern);
  g_test_add_func ("/clock/own-timers", test_own_timers);
  g_test_add_func ("/clock/rations", test_rations);
  g_test_add_func ("/clock/wandering", test_wandering);
  g_test_add_func ("/clock/doors", test_doors);
  g_test_add_func ("/clock/getting-lost", test_getting_lost);
  g_test_add_func ("/clock/dial", test_clock_status);
  g_test_add_func ("/clock/kismet", test_kismet);
  g_test_add_func ("/clock/recap", test_recap);
  g_test_add_func ("/clock/recap-of-no-evening", test_recap_of_no_evening);
  g_test_add_data_func ("/clock/jump/none", "none", test_jump);
  g_test_add_data_func ("/clock/jump/town", "town", test_jump);
  g_test_add_data_func ("/clock/jump/dungeon", "dungeon 1", test_jump);
  g_test_add_data_func ("/clock/jump/wilderness", "wilderness forest", test_jump);
  g_test_add_func ("/clock/sightings-wait", test_sightings_wait);
  g_test_add_func ("/clock/bearer-must-be-able", test_bearer_must_be_able);
  return g_test_run ();
}
