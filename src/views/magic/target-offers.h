/* Target offers let the referee cast a spell on someone with one click. */
#pragma once

#include "play/magic/targets.h"
#include "views/offer.h"

/* Adds an offer for each likely target, and one to type others. @options end each line. */
void rush_offers_add_targets (GPtrArray *offers, const RushCampaign *campaign,
                              const RushCreature *caster, const RushSpell *spell,
                              const RushCasting *casting, const char *options);
