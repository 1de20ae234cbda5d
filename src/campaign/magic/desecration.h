/* What the window offers of desecration. Each function adds RushOffer to a list. */
#pragma once

#include "campaign/offer.h"
#include "rules/being/being.h"
#include "rules/book/rules.h"

/* Disturbing a burial and atoning, for a @member or, if that is NULL, the whole party. */
void rush_offers_add_desecration (GPtrArray *offers, const RushRules *rules,
                                  const RushBeing *member);

/* Its points and their worst effect, if it has any. */
void rush_desecration_add_chip (GPtrArray *chips, const RushRules *rules, const RushBeing *being);
