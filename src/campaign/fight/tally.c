#include "campaign/fight/tally.h"

#include <glib/gi18n.h>

#include "campaign/fight/roster.h"
#include "campaign/fight/spoils.h"
#include "rules/being/levels.h"
#include "rules/being/traits.h"

/* Up to so many who left the fight are ticked one by one. */
#define MOST_SINGLES 3

typedef enum
{
  LOT_DEAD,
  LOT_DEPARTED,
  LOT_STANDING,
  N_LOTS,
} Lot;

static GPtrArray *
list_lot (const RushCampaign *campaign, const RushGroup *group, Lot lot)
{
  GPtrArray *monsters = g_ptr_array_new ();

  RUSH_EACH (RushBeing, monster, campaign->encounter->monsters)
    {
      Lot own = LOT_DEAD;

      if (monster->group != group->id || (rush_being_is_friend (monster) && !monster->earns_xp))
        continue;
      if (!monster->dead)
        own = rush_being_is_out (&campaign->rules, monster) ? LOT_DEPARTED : LOT_STANDING;
      if (own == lot)
        g_ptr_array_add (monsters, monster);
    }
  return monsters;
}

static void
add_lot (GPtrArray *offers, const RushRules *rules, RushBeing **monsters, guint count,
         const char *label, const char *who)
{
  g_autofree char *detail = NULL;
  gboolean counts = TRUE;
  gint64 xp = 0;

  for (guint i = 0; i < count; i++)
    {
      xp += rush_being_xp_value (rules, monsters[i]);
      counts = counts && rush_being_yields_xp (monsters[i]);
    }
  detail = g_strdup_printf (_ ("%d XP"), (int) MIN (xp, RUSH_MAX_NUMBER));
  if (who == NULL)
    rush_offers_add (offers, RUSH_TONE_GOOD, label, detail, NULL);
  else
    rush_offers_add (offers, counts ? RUSH_TONE_GOOD : RUSH_TONE_PLAIN, label, detail, "%s %s",
                     counts ? "untick" : "tick", who);
}

static gboolean
is_mixed (const GPtrArray *monsters)
{
  RUSH_EACH (const RushBeing, monster, monsters)
    if (rush_being_yields_xp (monster) != rush_being_yields_xp (monsters->pdata[0]))
      return TRUE;
  return FALSE;
}

static void
add_singles (GPtrArray *offers, const RushCampaign *campaign, const GPtrArray *monsters)
{
  RUSH_EACH (RushBeing, monster, monsters)
    {
      g_autofree char *state = rush_roster_describe_state (campaign, monster, FALSE);
      g_autofree char *label =
          g_strconcat (monster->name, *state != '\0' ? " · " : "", state, NULL);
      g_autofree char *who = g_strdup_printf ("#%d", monster->id);

      add_lot (offers, &campaign->rules, &monster, 1, label, who);
    }
}

static gboolean
are_helpless (const RushRules *rules, const GPtrArray *monsters)
{
  RUSH_EACH (const RushBeing, monster, monsters)
    if (!rush_being_is_helpless (rules, monster))
      return FALSE;
  return TRUE;
}

static char *
name_lot (const RushRules *rules, const RushGroup *group, Lot lot, const GPtrArray *monsters)
{
  guint count = monsters->len;

  /* Translators: a sort of monster, and how many of them. */
  if (lot == LOT_DEAD)
    return g_strdup_printf (_ ("%s × %u, defeated"), group->name, count);
  if (lot == LOT_STANDING && are_helpless (rules, monsters))
    return g_strdup_printf (_ ("%s × %u, helpless"), group->name, count);
  return g_strdup_printf (lot == LOT_DEPARTED ? _ ("%s × %u, left the fight")
                                              : _ ("%s × %u, still standing"),
                          group->name, count);
}

GPtrArray *
rush_tally_list_lots (const RushCampaign *campaign)
{
  GPtrArray *offers = rush_record_list_new ();

  RUSH_EACH (const RushGroup, group, campaign->encounter->groups)
    for (Lot lot = 0; lot < N_LOTS; lot++)
      {
        g_autoptr (GPtrArray) monsters = list_lot (campaign, group, lot);
        g_autofree char *label = name_lot (&campaign->rules, group, lot, monsters);
        g_autofree char *who =
            g_strdup_printf ("%s#%d", lot == LOT_DEPARTED ? "departed " : "", group->id);

        if (lot != LOT_DEAD && (monsters->len <= MOST_SINGLES || is_mixed (monsters)))
          add_singles (offers, campaign, monsters);
        else if (monsters->len > 0)
          add_lot (offers, &campaign->rules, (RushBeing **) monsters->pdata, monsters->len, label,
                   lot != LOT_DEAD ? who : NULL);
      }
  return offers;
}

GArray *
rush_tally_list_shares (const RushCampaign *campaign, double gold)
{
  const RushRules *rules = &campaign->rules;
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (RushShare));
  int xp = rush_campaign_monster_xp (campaign) + rush_rules_gold_xp (rules, gold);

  RUSH_EACH (const RushBeing, member, campaign->party)
    {
      RushShare share = { member, rush_campaign_xp_share (campaign, member, xp),
                          rush_being_xp_bonus (rules, member) };
      g_autoptr (RushBeing) after = NULL;

      if (share.share == 0)
        continue;
      after = rush_record_copy (member);
      share.earned = rush_being_earn (rules, after, share.share);
      share.advances = rush_being_can_advance (rules, after);
      g_array_append_val (shares, share);
    }
  return shares;
}

gboolean
rush_tally_is_due (const RushCampaign *campaign)
{
  RUSH_EACH (const RushBeing, monster, campaign->encounter->monsters)
    if (!rush_being_is_friend (monster) && rush_being_is_in_fight (&campaign->rules, monster))
      return FALSE;
  return rush_encounter_is_on (campaign->encounter);
}

char *
rush_tally_describe_unclaimed (const RushCampaign *campaign)
{
  const RushEncounter *encounter = campaign->encounter;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  int xp = rush_campaign_monster_xp (campaign);

  if (encounter->gold > 0)
    g_ptr_array_add (lines, g_strdup_printf (_ ("%.10g gp to share out"), encounter->gold));
  if (xp > 0)
    g_ptr_array_add (lines, g_strdup_printf (_ ("%d XP for monsters"), xp));
  if (encounter->treasure != NULL)
    g_ptr_array_add (lines, g_strdup_printf (_ ("Treasure: %s"), encounter->treasure));
  if (encounter->notes != NULL)
    g_ptr_array_add (lines, g_strdup (encounter->notes));
  return lines->len > 0 ? g_strjoinv ("\n", (GStrv) lines->pdata) : NULL;
}

GPtrArray *
rush_tally_list_claims (void)
{
  GPtrArray *offers = rush_record_list_new ();

  rush_offers_add (offers, RUSH_TONE_GOOD, _ ("Share Out"),
                   _ ("Give the experience, and put the gold in the purse"), "end");
  rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Leave It"), _ ("End the encounter with no reward"),
                   "abandon");
  return offers;
}
