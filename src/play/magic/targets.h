/* Whom a spell is likely to be cast on. */
#pragma once

#include "campaign/campaign.h"
#include "rules/fight/spell.h"

/* Its targets if none are named: the caster for a boon, every foe for sleep, and else no one. The
 * list does not own them. */
GPtrArray *rush_targets_suggest (const RushCampaign *campaign, RushCreature *caster,
                                 const RushSpell *spell, const RushCasting *casting);

/* Whether casting it on someone changes them. */
gboolean rush_spell_is_aimed (const RushRules *rules, const RushSpell *spell);

/* A spell that is about to be cast, and so needs targets. */
typedef struct
{
  const RushRules *rules;
  const RushCreature *caster;
  const RushSpell *spell;
  const RushCasting *casting;
} RushTargeting;

/* Whether the caster would have a reason to cast it on @creature. */
gboolean rush_targeting_is_likely (const RushTargeting *targeting, const RushCreature *creature);

/* Returns up to @most such RushCreature, in a list that does not own them. */
GPtrArray *rush_targeting_list_likely (const RushTargeting *targeting, const RushCampaign *campaign,
                                       guint most);
