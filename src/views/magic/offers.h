/* What the window offers of magic. Each function adds RushOffer to a list. */
#pragma once

#include "campaign/campaign.h"
#include "rules/creature/ready-spells.h"
#include "views/offer.h"

/* For anyone's card: a countdown to death, a declared spell, what is left to cast, servitors and
 * desecration. */
void rush_magic_add_chips (GPtrArray *offers, const RushCampaign *campaign,
                           const RushCreature *creature);

/* Headings, with the ways to cast under each: the targets of an aimed spell, or the other spells of
 * a level. @place is the mind or the vessel. */
void rush_offers_add_casts (GPtrArray *offers, const RushCampaign *campaign,
                            const RushCreature *creature, RushSpellPlace place);

/* What can be memorized now, if anything can, as one list or @by_level. */
void rush_offers_add_memorize (GPtrArray *offers, const RushRules *rules,
                               const RushCreature *creature, gboolean by_level);

/* Storing, refilling, losing and replacing. */
void rush_offers_add_vessel (GPtrArray *offers, const RushRules *rules,
                             const RushCreature *creature);

void rush_offers_add_servitors (GPtrArray *offers, const RushCampaign *campaign,
                                const RushCreature *creature);

/* "Sleep ×2", or the name alone for one. */
char *rush_spell_count_title (const char *name, int count);

/* How full it is, or when it will be replaced. */
char *rush_vessel_describe (RushVessel vessel, const RushCampaign *campaign,
                            const RushCreature *creature);

/* The choices of the heading for that spell level, which is added if @offers lacks it. */
GPtrArray *rush_offers_at_level (GPtrArray *offers, int level);
