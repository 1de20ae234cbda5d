#include "play/fight/surprise.h"

#include <glib/gi18n.h>

#include "rules/creature/traits.h"

#define SIXTHS 6

void
rush_play_surprise (RushPlay *play, gboolean party, gboolean foes)
{
  RushEncounter *encounter = play->campaign->encounter;

  encounter->surprise_rolled = TRUE;
  encounter->surprised = RUSH_SIDE_NONE;
  if (party == foes)
    rush_play_log (play, RUSH_LOG_ROLL, "%s",
                   party ? _ ("Both sides are surprised, so neither gains")
                         : _ ("No one is surprised"));
  else
    {
      encounter->surprised = party ? RUSH_SIDE_PARTY : RUSH_SIDE_FOES;
      rush_play_log (play, party ? RUSH_LOG_BAD : RUSH_LOG_GOOD, "%s",
                     party ? _ ("The party is surprised") : _ ("The monsters are surprised"));
    }
}

/* Returns a side's chance in 6 of being surprised, or RUSH_UNSET for the usual chance. The side's
 * most alert creature sets it, or else the stealthiest of the other side. */
static int
chance_of_surprise (const RushCampaign *campaign, gboolean friends)
{
  g_autoptr (GPtrArray) creatures = rush_campaign_list_creatures (campaign);
  int alert = G_MAXINT;
  int stealth = RUSH_UNSET;

  RUSH_EACH (const RushCreature, creature, creatures)
    if (rush_creature_can_act (&campaign->rules, creature))
      {
        gboolean is_ours = rush_creature_is_friend (creature) == friends;
        int sixths = rush_trait_amount (
            rush_creature_trait (&campaign->rules, creature, is_ours ? "alert" : "surprises"),
            RUSH_UNSET);

        if (!is_ours)
          stealth = MAX (stealth, sixths);
        else if (sixths != RUSH_UNSET)
          alert = MIN (alert, sixths);
      }
  return alert != G_MAXINT ? alert : stealth;
}

static gboolean
roll_for_side (RushPlay *play, gboolean friends)
{
  int sixths = chance_of_surprise (play->campaign, friends);
  int roll;

  if (sixths == RUSH_UNSET)
    return rush_play_roll_figure (play, "surprise") != 0;
  roll = rush_roller_die (play->roller, SIXTHS);
  rush_play_add_breakdown (play, _ ("%d-in-6: %d"), sixths, roll);
  return roll <= sixths;
}

void
rush_play_roll_surprise (RushPlay *play)
{
  gboolean party = roll_for_side (play, TRUE);

  rush_play_surprise (play, party, roll_for_side (play, FALSE));
}
