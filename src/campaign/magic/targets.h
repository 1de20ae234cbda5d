/* Whom a spell is likely to be cast on. */
#pragma once

#include "campaign/campaign.h"
#include "campaign/offer.h"
#include "rules/fight/spell.h"

/* Its targets if none are named: the caster for a boon, every foe for sleep, and else no one. The
 * list does not own them. */
GPtrArray *rush_targets_suggest (const RushCampaign *campaign, RushBeing *caster,
                                 const RushSpell *spell, const RushCasting *casting);

/* Whether casting it on someone changes them. */
gboolean rush_spell_is_aimed (const RushRules *rules, const RushSpell *spell);

/* An offer for each likely target, and one to type others. @options end each line. */
void rush_offers_add_targets (GPtrArray *offers, const RushCampaign *campaign,
                              const RushBeing *caster, const RushSpell *spell,
                              const RushCasting *casting, const char *options);
