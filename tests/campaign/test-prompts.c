#include "campaign/fight/deeds.h"
#include "campaign/fight/prompts.h"
#include "campaign/fight/roster.h"
#include "campaign/fight/starts.h"
#include "campaign/fight/tally.h"
#include "referee.h"

#define PARTY "add Ann fighter hp=20 str=16; add Cal cleric level=2 hp=20; "

/* Takes @offers. */
static void
assert_labels (GPtrArray *offers, const char *expected)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  RUSH_EACH (const RushOffer, offer, offers)
    g_string_append_printf (labels, "%s%s", offer_index > 0 ? "|" : "", offer->label);
  g_assert_cmpstr (labels->str, ==, expected);
  g_ptr_array_unref (offers);
}

static void
assert_prompts (Referee *referee, const char *script, const char *expected)
{
  g_autoptr (RushAim) aim = NULL;

  referee_says (referee, script);
  aim = rush_aim_new (referee_campaign (referee));
  assert_labels (rush_fight_list_prompts (aim), expected);
}

static void
test_opening_and_morale (void)
{
  g_autoptr (Referee) referee = referee_house (PARTY "spawn 6 orc");

  assert_prompts (referee, "log Orcs", "Roll surprise|Roll reaction");
  assert_prompts (referee, "surprise none", "Roll reaction");
  assert_prompts (referee, "next rolled 6 1", "");
  assert_prompts (referee, "kill orc1", "Morale: Orc|They hold");
  assert_prompts (referee, "steady; kill orc2", "");
  assert_prompts (referee, "kill orc3", "Morale: Orc|They hold");
  assert_prompts (referee,
                  "spawn 2 goblin; spawn 2 kobold; spawn 2 gnoll; kill goblin1 kobold1 gnoll1",
                  "Morale: Orc|They hold|Morale: Goblin|They hold|Morale: Kobold|They hold|More");
}

static void
test_special_prompts (void)
{
  g_autoptr (Referee) referee = referee_house (PARTY "hire Hob hp=4; spawn orc; next rolled 6 1");

  assert_prompts (referee, "spawn skeleton", "Cal: turn Skeleton");
  assert_prompts (referee, "turn Cal rolled 1 1 1", "");
  assert_prompts (referee, "hurt Hob 1", "");
  assert_prompts (referee, "hurt Hob 1", "Loyalty: Hob");
  assert_prompts (referee, "rule death lenient; hurt Hob 3", "Bind Hob");
  assert_prompts (referee, "bind Hob; spawn shab-ittoq", "Stress check|Unshaken");
  assert_prompts (referee, "rule sanity off", "");
  assert_prompts (referee, "rule sanity on; calm party; spawn red dragon",
                  "Red Dragon 1: breathe (3 left)");

  referee_says (referee, "hurt Ann 2; abandon");
  assert_labels (rush_fight_list_aftercare (referee_campaign (referee)), "Bind wounds");
}

static void
test_trades (void)
{
  g_autoptr (Referee) referee = referee_house (PARTY "spawn 2 orc hp=3; next rolled 6 1");
  g_autoptr (GPtrArray) trades = NULL;
  const RushOffer *lead, *earlier;

  assert_labels (rush_fight_list_trades (referee_campaign (referee)), "");
  referee_says (referee, "hit Ann orc1 3; hit Cal orc2 2");
  trades = rush_fight_list_trades (referee_campaign (referee));
  lead = g_ptr_array_index (trades, 0);
  earlier = g_ptr_array_index (lead->choices, 1);
  g_assert_cmpstr (lead->label, ==, "Trade 2 on Orc 2");
  assert_holds (referee_says (referee, ((RushOffer *) earlier->choices->pdata[0])->line),
                "Orc 1 takes “Disarm”");
  g_assert_false (referee_being (referee, "Orc 1")->dead);

  referee_says (referee, "rule combat-effects off");
  assert_labels (rush_fight_list_trades (referee_campaign (referee)), "");
}

static void
assert_roster (const Referee *referee, const char *expected)
{
  g_autoptr (GArray) lines = rush_roster_list (referee_campaign (referee));
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      const RushRosterLine *line = &g_array_index (lines, RushRosterLine, i);

      if (line->group != NULL)
        g_string_append_printf (names, "[%d/%d]", line->standing, line->size);
      else
        g_string_append_printf (names, "%s,", line->being->name);
    }
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_roster (void)
{
  g_autoptr (Referee) referee = referee_new ("complete", "book", PARTY "spawn 3 orc; kill orc1");

  assert_roster (referee, "[2/3]Orc 2,Orc 3,Orc 1,");
  referee_says (referee, "rule sequence holmes; set orc2 dex=3; set orc3 dex=18; next");
  assert_roster (referee, "Orc 3,Ann,Cal,Orc 2,Orc 1,[2/3]");
}

static void
test_phases (void)
{
  g_autoptr (Referee) referee = referee_new ("complete", "book", "add Ann fighter; spawn 3 orc");

  assert_prompts (referee, "rule sequence holmes; next", "Skip phase");
  assert_holds (referee_says (referee, "next phase"), "Missiles");
  g_assert_false (referee_being (referee, "Ann")->acted);
  assert_holds (referee_says (referee, "next phase; next phase; next phase"), "Round 2");
  assert_prompts (referee, "rule sequence segments", "");
  assert_holds (referee_says (referee, "next phase"), "Round 3");
}

static void
test_foes (void)
{
  g_autoptr (Referee) referee = referee_house ("log Quiet");
  g_autoptr (GPtrArray) goblins = rush_fight_list_foes (referee_rules (referee), "GOB");
  g_autoptr (GPtrArray) lent = rush_fight_list_foes (referee_rules (referee), "gatehouse");

  g_assert_cmpstr (((RushOffer *) goblins->pdata[0])->line, ==, "goblin");
  g_assert_cmpstr (((RushOffer *) lent->pdata[0])->line, ==, "complete/gatehouse");
  assert_labels (rush_fight_list_foes (referee_rules (referee), "zzz"), "");
}

static void
test_tally (void)
{
  g_autoptr (Referee) referee = referee_house (PARTY "spawn 6 orc; kill orc1; set Ann xp=1900");
  g_autoptr (GPtrArray) lots = NULL;
  g_autoptr (GArray) shares = NULL;
  const RushShare *ann;
  int earned;

  g_assert_false (rush_tally_is_due (referee_campaign (referee)));
  referee_says (referee, "morale orc rolled 2 2");
  g_assert_true (rush_tally_is_due (referee_campaign (referee)));
  lots = rush_tally_list_lots (referee_campaign (referee));
  assert_labels (g_ptr_array_ref (lots), "Orc × 1, defeated|Orc × 5, left the fight");
  referee_says (referee, ((RushOffer *) lots->pdata[1])->line);

  shares = rush_tally_list_shares (referee_campaign (referee), 110);
  ann = &g_array_index (shares, RushShare, 0);
  g_assert_cmpint (ann->share, ==, (6 * 15 + 110) / 2);
  g_assert_cmpint (ann->bonus, ==, 5);
  g_assert_true (ann->advances);
  g_assert_false (g_array_index (shares, RushShare, 1).advances);
  earned = ann->earned;
  referee_says (referee, "end gold=110");
  g_assert_cmpint (((RushCareer *) referee_being (referee, "Ann")->careers->pdata[0])->xp, ==,
                   1900 + earned);
}

/* Takes @offers. */
static void
gather (GPtrArray *lines, GPtrArray *offers)
{
  RUSH_EACH (const RushOffer, offer, offers)
    {
      if (offer->line != NULL && !offer->unfinished)
        g_ptr_array_add (lines, g_strdup (offer->line));
      gather (lines, g_ptr_array_ref (offer->choices));
    }
  g_ptr_array_unref (offers);
}

static GPtrArray *
list_lines (const RushAim *aim)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (aim->campaign);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  gather (lines, rush_fight_list_prompts (aim));
  gather (lines, rush_fight_list_trades (aim->campaign));
  gather (lines, rush_fight_list_deeds (aim));
  gather (lines, rush_tally_list_lots (aim->campaign));
  RUSH_EACH (const RushBeing, being, beings)
    {
      g_autoptr (RushOffer) attack = rush_aim_attack (aim, being_index > 0 ? being->id : 0);

      if (attack != NULL)
        g_ptr_array_add (lines, g_strdup (attack->line));
    }
  g_ptr_array_add (lines, g_strdup ("next"));
  return lines;
}

/* Whatever the pane offers must work, wherever a fight has got to. */
static void
test_offers_work (gconstpointer setting)
{
  g_auto (GStrv) parts = g_strsplit (setting, " ", 2);
  g_autofree char *script = g_strconcat (
      PARTY "add Mo magic-user level=3 hp=20; memorize Mo sleep; add Tam thief hp=9; hire Hob; "
            "spawn 4 orc; spawn 2 ghoul; spawn red dragon; spawn 2 fighter; rule ",
      parts[1], NULL);
  g_autoptr (Referee) referee = referee_new (parts[0], "house", script);
  g_autoptr (RushAim) aim = rush_aim_new (referee_campaign (referee));
  g_autoptr (GRand) dice = g_rand_new_with_seed (7);

  for (int step = 0; step < 300 && rush_encounter_is_on (aim->campaign->encounter); step++)
    {
      g_autoptr (GPtrArray) beings = rush_campaign_list_beings (aim->campaign);
      const RushBeing *anyone = beings->pdata[g_rand_int_range (dice, 0, (int) beings->len)];
      g_autoptr (GPtrArray) lines = NULL;

      if (g_rand_boolean (dice))
        rush_aim_pick (aim,
                       anyone->group != 0 && g_rand_boolean (dice) ? anyone->group : anyone->id,
                       g_rand_int_range (dice, 0, RUSH_PICK_UP_TO + 1));
      rush_aim_choose_way (aim, g_rand_int_range (dice, 0, 3));
      lines = list_lines (aim);
      referee_says (referee, lines->pdata[g_rand_int_range (dice, 0, (int) lines->len)]);
      rush_aim_follow (aim, referee_campaign (referee));
    }
}

static void
test_starts_work (gconstpointer game)
{
  g_autoptr (Referee) referee =
      referee_new (game, "house", PARTY "place dungeon 2; prepare Den; plan Den add 2 orc");
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) foes = rush_fight_list_foes (referee_rules (referee), "");

  gather (lines, rush_fight_list_starts (referee_campaign (referee)));
  g_assert_cmpuint (lines->len, >, 10);
  RUSH_EACH (const RushOffer, foe, foes)
    g_ptr_array_add (lines, g_strconcat ("spawn 1 ", foe->line, NULL));
  RUSH_EACH (const char, line, lines)
    referee_says (referee, line);
}

static void
test_enlisted_count_with_their_kind (void)
{
  g_autoptr (Referee) referee = referee_house ("add Ann fighter hp=9; spawn 2 orc; spawn goblin; "
                                               "kill orc1 goblin1; enlist orc2 serving Ann");

  assert_holds (referee_says (referee, "end"), "Overcome: Orc × 2, Goblin × 1\n");
}

static void
test_last_blows_are_offered (void)
{
  g_autoptr (Referee) referee = referee_house (PARTY "spawn skeleton; spawn red dragon hp=9");
  g_autoptr (RushAim) aim = NULL;

  assert_prompts (referee, "next rolled 3 3; kill Cal reddragon1",
                  "Cal: turn Skeleton|Red Dragon 1: breathe (3 left)");
  aim = rush_aim_new (referee_campaign (referee));
  rush_aim_pick (aim, RUSH_AIM_PARTY, RUSH_PICK_ONLY);
  g_assert_cmpuint (aim->picked->len, ==, 2);
  rush_aim_pick (aim, referee_being (referee, "Red Dragon 1")->group, RUSH_PICK_ONLY);
  g_assert_cmpuint (aim->picked->len, ==, 1);
  assert_prompts (referee, "next rolled 3 3", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/prompts/opening-and-morale", test_opening_and_morale);
  g_test_add_func ("/prompts/special", test_special_prompts);
  g_test_add_func ("/prompts/trades", test_trades);
  g_test_add_func ("/prompts/roster", test_roster);
  g_test_add_func ("/prompts/phases", test_phases);
  g_test_add_func ("/prompts/foes", test_foes);
  g_test_add_func ("/prompts/tally", test_tally);
  g_test_add_func ("/prompts/enlisted-count-with-their-kind", test_enlisted_count_with_their_kind);
  g_test_add_data_func ("/prompts/work/white-box", "white-box death lenient", test_offers_work);
  g_test_add_data_func ("/prompts/work/core", "complete sequence core", test_offers_work);
  g_test_add_data_func ("/prompts/work/holmes", "complete sequence holmes", test_offers_work);
  g_test_add_data_func ("/prompts/work/segments", "complete sequence segments", test_offers_work);
  g_test_add_data_func ("/prompts/starts/white-box", "white-box", test_starts_work);
  g_test_add_data_func ("/prompts/starts/complete", "complete", test_starts_work);
  g_test_add_func ("/prompts/last-blows-are-offered", test_last_blows_are_offered);
  return g_test_run ();
}
