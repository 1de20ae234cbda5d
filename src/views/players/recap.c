#include "views/players/recap.h"

#include <glib/gi18n.h>

#include "play/fight/xp-award.h"
#include "views/players/known.h"

static const char *
tell_entry (const RushLogEntry *entry)
{
  return entry->for_players;
}

static char *
tell_member (const RushCampaign *campaign, const RushCreature *member)
{
  if (campaign->projection->health == RUSH_DETAIL_NUMBERS)
    return g_strdup_printf (_ ("%d of %d HP"), member->hp, member->hp_max);
  return rush_players_tell_hp (campaign, member, NULL);
}

RushRecap *
rush_players_recap (const RushCampaign *campaign)
{
  return rush_recap_new (campaign, &(RushRecapTeller){ tell_entry, tell_member });
}

char *
rush_players_describe_outcome (const RushCampaign *campaign)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  RUSH_EACH (const RushCreature, monster, campaign->encounter->monsters)
    {
      const char *name = rush_projection_known_name (campaign->projection, monster);

      if (name != NULL && rush_creature_yields_xp (monster))
        g_ptr_array_add (names, (char *) name);
    }
  return names->len > 0 || campaign->encounter->round > 0 ? rush_describe_outcome (names) : NULL;
}
