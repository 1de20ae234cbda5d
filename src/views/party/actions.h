/* What the referee can do to one creature, or to the whole party, as offers. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* Everything on the panel that a party card opens. Each offer is a heading, and its choices are the
 * buttons under it. A NULL @member is the whole party. */
GPtrArray *rush_member_list_actions (const RushCampaign *campaign, const RushCreature *member);

/* Hurting and healing, as lines that an amount completes. */
GPtrArray *rush_member_list_wound_verbs (const RushCreature *member);

/* These add to @offers. @who is how a line names them, such as "#3" or "party". */

void rush_offers_add_conditions (GPtrArray *offers, const RushRules *rules, const char *who);

/* Levelling up in each class that has the experience. */
void rush_offers_add_advances (GPtrArray *offers, const RushRules *rules,
                               const RushCreature *creature);

/* The other classes that it may adventure in, change to or take up. */
void rush_offers_add_classes (GPtrArray *offers, const RushRules *rules,
                              const RushCreature *creature);
