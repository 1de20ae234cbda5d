/* These functions offer what the referee can do to one creature, or to the whole party. */
#pragma once

#include "campaign/campaign.h"
#include "views/offer.h"

/* Returns a new array of RushOffer for the panel that a party card opens. Each offer is a heading,
 * and its choices are the buttons under it. A NULL @member is the whole party. */
GPtrArray *rush_member_list_actions (const RushCampaign *campaign, const RushCreature *member);

/* Returns a new array of RushOffer to hurt and to heal, whose lines an amount completes. */
GPtrArray *rush_member_list_wound_verbs (const RushCreature *member);

/* Adds an offer for each condition in the rulebook. @who is a word such as "#3" or "party". */

void rush_offers_add_conditions (GPtrArray *offers, const RushRules *rules, const char *who);

/* Adds an offer to level up for each class that has the experience. */
void rush_offers_add_advances (GPtrArray *offers, const RushRules *rules,
                               const RushCreature *creature);

/* Adds offers for the other classes that @creature may adventure in, change to or take up. */
void rush_offers_add_classes (GPtrArray *offers, const RushRules *rules,
                              const RushCreature *creature);
