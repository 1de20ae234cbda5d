/* The targets that the window offers for a spell. */
#pragma once

#include "play/magic/targets.h"
#include "views/offer.h"

/* An offer for each likely target, and one to type others. @options end each line. */
void rush_offers_add_targets (GPtrArray *offers, const RushCampaign *campaign,
                              const RushCreature *caster, const RushSpell *spell,
                              const RushCasting *casting, const char *options);
