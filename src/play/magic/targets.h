/* Suggests the likely targets of a spell. */
#pragma once

#include "campaign/campaign.h"
#include "rules/fight/spell.h"

/* Returns a new array of borrowed RushCreature, the targets to use if none are named: the caster
 * for a helpful spell, every foe for sleep, and otherwise no one. */
GPtrArray *rush_targets_suggest (const RushCampaign *campaign, RushCreature *caster,
                                 const RushSpell *spell, const RushCasting *casting);

/* Returns whether the spell has an effect that the program applies to a target. */
gboolean rush_spell_takes_targets (const RushRules *rules, const RushSpell *spell);

/* A spell that is about to be cast, and so needs targets. */
typedef struct
{
  const RushRules *rules;
  const RushCreature *caster;
  const RushSpell *spell;
  const RushCasting *casting;
} RushTargeting;

/* Returns whether the caster would have a reason to cast the spell on @creature. */
gboolean rush_targeting_is_likely (const RushTargeting *targeting, const RushCreature *creature);

/* Returns a new array of up to @most likely targets, as borrowed RushCreature. */
GPtrArray *rush_targeting_list_likely (const RushTargeting *targeting, const RushCampaign *campaign,
                                       guint most);
