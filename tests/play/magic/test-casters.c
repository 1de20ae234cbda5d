/* Slots, staves, holy symbols, miracles, overcasting and servitors. */
#include "commands/parser/line.h"
#include "referee.h"
#include "rules/creature/ready-spells.h"
#include "views/party/chips.h"

#define NOVICE "add Rael magic-user hp=20; memorize Rael fireball"

static RushVessel
vessel_of (const Referee *referee, const char *name)
{
  return rush_creature_vessel (referee_rules (referee), referee_creature (referee, name));
}

static int
count_ready (const Referee *referee, const char *name, const char *id)
{
  return rush_creature_count_spell (referee_creature (referee, name), id, RUSH_SPELL_IN_MIND,
                                    FALSE);
}

static void
assert_previews (const Referee *referee, const char *line, const char *part)
{
  g_autofree char *preview = rush_line_preview (referee_campaign (referee), line, NULL);

  assert_holds (preview, part);
}

static void
test_slots (void)
{
  g_autoptr (Referee) referee = referee_book ("add Rael magic-user; add Borg fighter");

  referee_is_refused (referee, "cast Rael sleep", "memorized");
  referee_is_refused (referee, "memorize Rael web", "level 2");
  referee_is_refused (referee, "memorize Rael bless", "not a spell");
  referee_is_refused (referee, "cast Borg sleep", "cannot cast");
  referee_says (referee, "memorize Rael sleep");
  referee_is_refused (referee, "memorize Rael light", "no free slot");
  referee_says (referee, "forget Rael sleep; memorize Rael light; cast Rael light");
  referee_is_refused (referee, "cast Rael light", "memorized");
  referee_says (referee, "rest; cast Rael light");

  /* A spent slot stays spent, whatever goes into it. */
  referee_says (referee, "forget Rael light; memorize Rael sleep");
  referee_is_refused (referee, "cast Rael sleep", "memorized");
  referee_says (referee, "wait 1 days; rest; cast Rael sleep");
}

static void
test_book (void)
{
  g_autoptr (Referee) referee = referee_house ("add Rael magic-user");

  referee_is_refused (referee, "learn Rael read magic", "already");
  referee_is_refused (referee, "erase Rael web", "no “web”");
  referee_says (referee, "learn Rael web; erase Rael web");
  assert_holds (referee_says (referee, "memorize Rael charm person"), "into the spell book");
}

static void
test_declaring (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add Rael magic-user hp=9; memorize Rael sleep; spawn orf; declare Rael sleep");

  assert_holds (referee_says (referee, "attack orf1 Rael rolled 15 1"), "loses the spell");
  referee_is_refused (referee, "cast Rael sleep", "memorized");
  referee_says (referee, "undo; attack orf1 Rael rolled 1; cast Rael sleep");
  g_assert_null (referee_creature (referee, "Rael")->fight.declared_spell);
  referee_says (referee, "undo; declare Rael nothing; hurt Rael 1; cast Rael sleep");
  referee_is_refused (referee, "declare Rael web", "memorized");
}

static void
test_vessel_capacity (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add A magic-user; add B magic-user level=2; add C magic-user level=3; add D cleric level=5; "
      "add E magic-user race=elf; add F elf; add G fighter");
  g_autoptr (Referee) complete =
      referee_new ("complete", "house", "add H fighter/magic-user race=half-elf");

  g_assert_cmpint (vessel_of (referee, "A").capacity, ==, 1);
  g_assert_cmpint (vessel_of (referee, "B").capacity, ==, 1);
  g_assert_cmpint (vessel_of (referee, "C").capacity, ==, 2);
  g_assert_cmpint (vessel_of (referee, "C").load, ==, 2);
  g_assert_cmpint (vessel_of (referee, "D").kind, ==, RUSH_VESSEL_SYMBOL);
  g_assert_cmpint (vessel_of (referee, "D").load, ==, 3);
  g_assert_cmpint (vessel_of (referee, "E").kind, ==, RUSH_VESSEL_NONE);
  g_assert_cmpint (vessel_of (referee, "F").kind, ==, RUSH_VESSEL_NONE);
  g_assert_cmpint (vessel_of (referee, "G").kind, ==, RUSH_VESSEL_NONE);
  g_assert_cmpint (vessel_of (complete, "H").kind, ==, RUSH_VESSEL_NONE);
}

static void
test_staff (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Rael magic-user level=3; memorize Rael web; dismiss Rael light");

  referee_is_refused (referee, "store Rael web", "no room");
  referee_says (referee, "dismiss Rael light; store Rael web");
  g_assert_cmpint (count_ready (referee, "Rael", "web"), ==, 0);
  referee_says (referee, "rest 30 days; cast Rael web");
  g_assert_cmpint (vessel_of (referee, "Rael").load, ==, 2);
  assert_holds (referee_says (referee, "cast Rael web"), "from the staff");
  referee_is_refused (referee, "cast Rael web", "memorized");

  referee_says (referee, "wait 1 days; store Rael sleep spend=no; staff Rael lost; rest");
  referee_is_refused (referee, "cast Rael sleep from=staff", "has no Sleep");
  referee_says (referee, "wait 159 hours; wait 59 minutes");
  referee_is_refused (referee, "store Rael web", "no staff");
  referee_says (referee, "wait 1 minutes; store Rael web; staff Rael lost; staff Rael replaced");
  g_assert_cmpint (vessel_of (referee, "Rael").load, ==, 0);
}

static void
test_holy_symbol (void)
{
  g_autoptr (Referee) referee = referee_house ("add Ann cleric; add Mira cleric level=3");

  referee_is_refused (referee, "refill Ann", "full");
  assert_holds (referee_says (referee, "cast Ann clw"), "from the holy symbol");
  referee_says (referee, "wait 1 days; rest");
  referee_is_refused (referee, "cast Ann clw", "no spells of level 1");
  referee_is_refused (referee, "store Ann clw", "no spells of level 1");
  referee_says (referee, "refill Ann; cast Ann clw; dismiss Mira cure");
  referee_is_refused (referee, "refill Mira", "no spells yet");
  referee_is_refused (referee, "store Mira light", "does not hold");
  referee_says (referee, "store Mira clw; cast Mira light");
  referee_is_refused (referee, "cast Mira light", "left");
}

static void
test_miracles (void)
{
  g_autoptr (Referee) referee = referee_house ("rule holy-symbols off; add Mira cleric level=3");

  referee_is_refused (referee, "memorize Mira light", "miracles");
  referee_says (referee, "cast Mira clw; cast Mira detect magic");
  referee_is_refused (referee, "cast Mira light", "left");
  referee_is_refused (referee, "cast Mira bless", "level 2");
  referee_says (referee, "rest; favor Mira lost");
  referee_is_refused (referee, "cast Mira light", "out of favor");
  referee_says (referee,
                "favor Mira regained; cast Mira light; wait 1 days; rest; rule miracles off");
  referee_is_refused (referee, "cast Mira light", "memorized");

  /* What was prepared neither limits miracles nor adds to them. */
  referee_says (referee, "memorize Mira light; memorize Mira light; rule miracles on");
  referee_says (referee, "cast Mira clw; cast Mira clw");
  referee_is_refused (referee, "cast Mira light", "left");
  referee_says (referee, "wait 1 days; rest; rule miracles off");
  g_assert_cmpint (count_ready (referee, "Mira", "light-cleric"), ==, 2);
}

static void
test_overcasting_example (void)
{
  g_autoptr (Referee) referee = referee_house (NOVICE "; spawn orf hp=30");

  assert_previews (referee, "cast Rael fireball", "20% chance of failure, and 0% of death");
  referee_says (referee, "cast Rael fireball orf1 rolled 21 1 2 4 6 1");
  assert_hp (referee, "Rael", 13);
  assert_hp (referee, "Orf 1", 24);
  g_assert_cmpint (referee_creature (referee, "Rael")->doomed_at, ==, 0);

  referee_says (referee, "undo; cast Rael fireball orf1 rolled 20 3");
  assert_hp (referee, "Rael", 3);
  assert_hp (referee, "Orf 1", 30);
  referee_says (referee, "abandon; rest");
  referee_is_refused (referee, "cast Rael fireball", "whole day");
  referee_says (referee, "rest 1 days; set Rael hp-now=2; cast Rael fireball rolled 1 4");
  assert_hp (referee, "Rael", 2);

  /* 3d4 reach 12 once in 64 casts, four fifths of which succeed. */
  referee_says (referee, "rest 1 days; set Rael hp-now=12");
  assert_previews (referee, "cast Rael fireball", "2% of death");
}

static void
test_overcasting_costs_a_spell (void)
{
  g_autoptr (Referee) referee = referee_house ("add Rael magic-user level=3 hp=30; memorize Rael "
                                               "sleep; memorize Rael fireball; spawn orf hp=30");

  referee_says (referee, "cast Rael fireball orf1 rolled 11 1 1 1 2 2 2 1");
  g_assert_cmpint (count_ready (referee, "Rael", "sleep"), ==, 0);
  assert_hp (referee, "Orf 1", 24);
  referee_says (referee,
                "undo; memorize Rael light; cast Rael fireball orf1 rolled 11 1 1 1 2 3 3 3 1");
  g_assert_cmpint (count_ready (referee, "Rael", "sleep"), ==, 1);
  g_assert_cmpint (count_ready (referee, "Rael", "light"), ==, 0);
  assert_hp (referee, "Orf 1", 21);
  referee_says (referee, "undo; cast Rael fireball rolled 10 1");
  g_assert_cmpint (count_ready (referee, "Rael", "sleep"), ==, 0);
  referee_says (referee, "cast Rael light from=staff");
}

static void
test_overcasting_limits (void)
{
  g_autoptr (Referee) referee = referee_house (
      NOVICE
      "; dismiss Rael light; add Nec necromancer con=13; add Mira cleric level=2; add Ela elf");

  referee_is_refused (referee, "store Rael fireball", "overcast");
  referee_is_refused (referee, "memorize Nec sleep", "no spells of level 1");
  referee_is_refused (referee, "memorize Ela fireball", "no spells of level 3");
  referee_is_refused (referee, "cast Mira bless", "no spells of level 2");
  referee_says (referee, "rule overcasting off");
  referee_is_refused (referee, "cast Rael fireball", "no spells of level 3");
}

static void
test_doom (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Rael magic-user hp=20; add Borg fighter; memorize Rael polymorph");

  assert_previews (referee, "cast Rael polymorph", "30% chance of failure, and certain death");
  referee_says (referee, "cast Rael polymorph rolled 31 1 1 1 1 3; wait 2 rounds");
  g_assert_false (referee_creature (referee, "Rael")->dead);
  referee_says (referee, "wait 1 rounds");
  g_assert_true (referee_creature (referee, "Rael")->dead);
  referee_is_refused (referee, "raise Rael", "wish");
  referee_says (referee, "wish Rael; rest; set Rael hp-now=20; spawn orf; round");

  referee_says (referee, "cast Rael polymorph rolled 30 4 2; round");
  g_assert_false (referee_creature (referee, "Rael")->dead);
  referee_says (referee, "round");
  g_assert_true (referee_creature (referee, "Rael")->dead);
  referee_says (referee, "undo; wish Rael; round; round");
  g_assert_false (referee_creature (referee, "Rael")->dead);
}

static void
test_doom_outlasts_a_quicker_death (void)
{
  g_autoptr (Referee) referee =
      referee_new ("complete", "house",
                   "add Rael magic-user hp=2; add Old magic-user level=18; memorize Rael "
                   "cloudkill; memorize Old wish");

  referee_says (referee, "cast Rael cloudkill rolled 99 =20 4");
  referee_is_refused (referee, "raise Rael", "wish");
  referee_says (referee, "cast Old wish Rael; wait 1 turns");
  g_assert_false (referee_creature (referee, "Rael")->dead);
}

static void
test_servitors (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Nec necromancer level=3 con=13; add Rael magic-user; animate Nec 2");

  g_assert_true (rush_creature_is_friend (referee_creature (referee, "Zombie 2")));
  referee_is_refused (referee, "animate Rael", "no servitors");
  referee_is_refused (referee, "animate Nec 2", "2 of 3 HD");
  referee_says (referee, "animate Nec hd=1/2 rolled 3");
  assert_hp (referee, "Zombie 3", 3);
  referee_is_refused (referee, "animate Nec", "2½ of 3 HD");
  referee_says (referee, "animate Nec hd=1/2");
  referee_is_refused (referee, "animate Nec hd=1/2", "3 of 3 HD");
  referee_says (referee, "kill zombie1; animate Nec; spawn orc; kill orc1; end");
  referee_is_refused (referee, "animate Nec hd=1/2", "3 of 3 HD");
}

static void
test_necromancer_slots (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Nec necromancer level=2 con=13; memorize Nec sleep");

  referee_is_refused (referee, "memorize Nec sleep", "no free slot");
  referee_is_refused (referee, "cast Nec bless", "cannot cast");
  referee_says (referee, "cast Nec sleep");
}

static void
test_switches_lose_nothing (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add Rael magic-user level=3 hp=40; add Mira cleric level=4; add Nec necromancer con=13; "
      "memorize Rael mm; memorize Rael cloudkill; cast Rael cloudkill rolled 99; animate Nec; "
      "cast Mira bless; favor Mira lost; symbol Mira lost; desecrate party 12; light torch");
  g_autoptr (RushCampaign) before = rush_record_ref (referee_campaign (referee));

  referee_says (referee, "rules book; rules house");
  RUSH_EACH (const RushCreature, member, before->party)
    g_assert_true (rush_record_equal (member, referee_creature (referee, member->name)));
  referee_says (referee, "rules book; wait 1 turns; rules house");
  g_assert_false (referee_creature (referee, "Rael")->dead);
  g_assert_cmpint (vessel_of (referee, "Rael").load, ==, 2);
  referee_says (referee, "wait 4 rounds");
  g_assert_true (referee_creature (referee, "Rael")->dead);
}

static int
try_offers (Referee *referee, const GPtrArray *offers)
{
  int count = 0;

  RUSH_EACH (const RushOffer, offer, offers)
    {
      if (offer->line != NULL && !offer->unfinished)
        {
          referee_says (referee, offer->line);
          referee_says (referee, "undo");
          count++;
        }
      count += try_offers (referee, offer->choices);
    }
  return count;
}

static void
test_offers_run (gconstpointer game)
{
  g_autoptr (Referee) referee = referee_new (
      game, "house",
      "add Rael magic-user level=5 hp=30; add Mira cleric level=7; add Nec necromancer level=4; "
      "add Ann cleric; memorize Rael mm; memorize Rael sleep; memorize Rael cloudkill; "
      "dismiss Rael light; cast Ann clw; hurt Rael 2; desecrate Nec 4; spawn 3 orc; spawn 2 orf; "
      "spawn magic-user level=3; declare Rael mm");
  g_autoptr (RushCampaign) campaign = rush_record_ref (referee_campaign (referee));
  g_autoptr (GPtrArray) creatures = rush_campaign_list_creatures (campaign);

  RUSH_EACH (const RushCreature, creature, creatures)
    {
      g_autoptr (GPtrArray) chips = rush_creature_list_chips (campaign, creature);

      g_assert_true ((try_offers (referee, chips) > 0) == (creature->monster == NULL));
    }
}

static void
test_doom_waits_while_switched_off (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Rael magic-user hp=20; memorize Rael polymorph; cast Rael polymorph "
                     "rolled 31 1 1 1 1 3");

  assert_holds (referee_says (referee, "wait 1 rounds; rules book"), "waits, with 2 rounds left");
  referee_says (referee, "wait 30 days; rest 2 days; spawn orc; round; round");
  assert_holds (referee_says (referee, "rule overcasting on"), "dies in 2 rounds");
  referee_says (referee, "wait 1 rounds");
  g_assert_false (referee_creature (referee, "Rael")->dead);
  referee_says (referee, "wait 1 rounds");
  g_assert_true (referee_creature (referee, "Rael")->dead);
}

static void
test_attack_ends_declaring (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add Rael magic-user hp=9; memorize Rael sleep; spawn orc; declare Rael sleep; "
      "attack Rael orc1 rolled 5; hurt Rael 1");

  assert_holds (referee_says (referee, "cast Rael sleep"), "Rael casts Sleep");
}

static void
test_miracles_spend_memorized_slots (void)
{
  g_autoptr (Referee) referee = referee_house (
      "rule miracles off; add Mira cleric level=2 hp=9; memorize Mira light; rule miracles on; "
      "spawn orc; declare Mira detect magic; attack orc1 Mira rolled 19 1; effect block; "
      "cast Mira detect magic; rule miracles off");

  referee_is_refused (referee, "cast Mira light", "does not have");
  assert_holds (referee_says (referee, "rest; cast Mira light"), "Mira casts Light");
}

static void
test_overcast_spell_moves_up (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Rael magic-user level=2 xp=9000; memorize Rael web; level up Rael");

  referee_is_refused (referee, "memorize Rael web", "no free slot of level 2");
}

static void
test_monster_declares (void)
{
  g_autoptr (Referee) referee = referee_house ("add Borg fighter; spawn lich hp=50");

  referee_says (referee, "declare lich fireball");
  assert_holds (referee_says (referee, "hurt lich 1"), "loses the spell Fireball");
}

static void
test_one_renewal_a_day (void)
{
  g_autoptr (Referee) referee =
      referee_house ("rule holy-symbols off; add Mira cleric level=2 wis=12; set Mira sanity=4");
  const char *cast = "cast Mira cure-light-wounds";

  /* The first rest ends at 23:59, the second on the next day, and the third at 23:59 again. */
  referee_says (referee, "wait 599 rounds");
  g_assert_cmpint (referee_campaign (referee)->time, ==, 16 * 60 - 1);
  for (int i = 0; i < 2; i++)
    {
      referee_says (referee, cast);
      g_assert_null (strstr (referee_says (referee, "rest"), "regains no spells"));
    }
  referee_says (referee, cast);
  assert_holds (referee_says (referee, "wait 8 hours; rest"), "Mira regains no spells");
  referee_is_refused (referee, cast, "no spells of level 1 left");
  g_assert_cmpint (referee_creature (referee, "Mira")->sanity, ==, 10);

  referee_says (referee, "undo; wait 1 rounds; rest");
  referee_says (referee, cast);
}

static void
test_town_renews_once_a_day (void)
{
  g_autoptr (Referee) referee = referee_house (
      "rule holy-symbols off; add Mira cleric level=2; place town; wait 11 hours; rest; "
      "cast Mira cure-light-wounds");

  assert_holds (referee_says (referee, "wait 5 hours"), "Mira regains no spells");
  referee_says (referee, "wait 1 days; cast Mira cure-light-wounds");
}

static void
test_too_many_servitors (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Vex necromancer level=4 con=13 hp=20; animate Vex 3");
  const char *note = "More servitors than the level allows";

  g_assert_null (strstr (referee_says (referee, "drain Vex"), note));
  assert_holds (referee_says (referee, "drain Vex"), "allows: 3 of 2 HD");
  assert_holds (referee_warnings (referee, "Vex"), note);
  referee_says (referee, "kill zombie1");
  g_assert_null (strstr (referee_warnings (referee, "Vex"), note));
  assert_holds (referee_says (referee, "set Vex level=1"), note);
  assert_holds (referee_says (referee, "spawn zombie serves=Vex"), "3 of 1 HD");
  assert_holds (referee_says (referee, "spawn zombie; enlist zombies serving Vex"), "4 of 1 HD");
}

static void
test_dropped_staff (void)
{
  g_autoptr (Referee) referee = referee_house (
      "add Rael magic-user level=3 gold=9; add Bo fighter; give Rael 2 staff; drop Rael 1 staff");
  const char *cast = "cast Rael light from=staff";
  g_autoptr (GPtrArray) ready = NULL;

  referee_says (referee, "cast Rael light from=staff; undo");
  assert_holds (referee_says (referee, "drop Rael staff"), "can use no stored spell");
  referee_is_refused (referee, cast, "no longer carries the staff");
  referee_is_refused (referee, "cast Rael light", "memorized");
  referee_is_refused (referee, "store Rael sleep spend=no", "no longer carries");
  ready = rush_creature_list_ready (referee_rules (referee), referee_creature (referee, "Rael"),
                                    RUSH_SPELL_IN_VESSEL);
  g_assert_cmpuint (ready->len, ==, 0);
  referee_says (referee, "buy Rael staff");
  referee_is_refused (referee, cast, "no longer carries");

  referee_says (referee, "undo; give Rael staff; hand Rael staff to Bo");
  referee_is_refused (referee, cast, "no longer carries");
  referee_says (referee, "hand Bo staff to Rael; cast Rael light; item Rael staff count=0");
  referee_is_refused (referee, cast, "no longer carries");
  referee_says (referee, "staff Rael replaced; cast Rael light");
}

static void
test_lost_symbol_leaves_the_sheet (void)
{
  g_autoptr (Referee) referee =
      referee_house ("add Mira cleric; give Mira silver holy symbol; drop Mira holy symbol");

  referee_is_refused (referee, "cast Mira clw from=symbol", "no longer carries the holy symbol");
  referee_says (referee, "symbol Mira replaced; symbol Mira lost");
  g_assert_cmpuint (referee_creature (referee, "Mira")->items->len, ==, 0);
  referee_says (referee, "wait 7 days; refill Mira");
  g_assert_cmpuint (referee_creature (referee, "Mira")->items->len, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/casters/slots", test_slots);
  g_test_add_func ("/casters/book", test_book);
  g_test_add_func ("/casters/declaring", test_declaring);
  g_test_add_func ("/casters/vessel-capacity", test_vessel_capacity);
  g_test_add_func ("/casters/staff", test_staff);
  g_test_add_func ("/casters/holy-symbol", test_holy_symbol);
  g_test_add_func ("/casters/miracles", test_miracles);
  g_test_add_func ("/casters/overcasting-example", test_overcasting_example);
  g_test_add_func ("/casters/overcasting-costs-a-spell", test_overcasting_costs_a_spell);
  g_test_add_func ("/casters/overcasting-limits", test_overcasting_limits);
  g_test_add_func ("/casters/doom", test_doom);
  g_test_add_func ("/casters/doom-outlasts-a-quicker-death", test_doom_outlasts_a_quicker_death);
  g_test_add_func ("/casters/servitors", test_servitors);
  g_test_add_func ("/casters/necromancer-slots", test_necromancer_slots);
  g_test_add_func ("/casters/switches-lose-nothing", test_switches_lose_nothing);
  g_test_add_data_func ("/casters/offers-run/white-box", "white-box", test_offers_run);
  g_test_add_data_func ("/casters/offers-run/complete", "complete", test_offers_run);
  g_test_add_func ("/casters/doom-waits-while-switched-off", test_doom_waits_while_switched_off);
  g_test_add_func ("/casters/attack-ends-declaring", test_attack_ends_declaring);
  g_test_add_func ("/casters/miracles-spend-memorized-slots", test_miracles_spend_memorized_slots);
  g_test_add_func ("/casters/overcast-spell-moves-up", test_overcast_spell_moves_up);
  g_test_add_func ("/casters/monster-declares", test_monster_declares);
  g_test_add_func ("/casters/one-renewal-a-day", test_one_renewal_a_day);
  g_test_add_func ("/casters/town-renews-once-a-day", test_town_renews_once_a_day);
  g_test_add_func ("/casters/too-many-servitors", test_too_many_servitors);
  g_test_add_func ("/casters/dropped-staff", test_dropped_staff);
  g_test_add_func ("/casters/lost-symbol-leaves-the-sheet", test_lost_symbol_leaves_the_sheet);
  return g_test_run ();
}
