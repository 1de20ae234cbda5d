/* What a fight calls for now, as lists of RushOffer. */
#pragma once

#include "campaign/fight/aim.h"

/* Whatever has come due or become possible: surprise, morale, a horror, turning, a breath, wounds
 * to bind, loyalty, and the spells of whoever is picked. */
GPtrArray *rush_fight_list_prompts (const RushAim *aim);

/* Wounds to bind, between fights. */
GPtrArray *rush_fight_list_aftercare (const RushCampaign *campaign);

/* Adds those that are @being's own, whether or not they are due. */
void rush_offers_add_feats (GPtrArray *offers, const RushAim *aim, const RushBeing *being);

/* Binding for each of the dying, who bleed once more when the fight is ended. */
GPtrArray *rush_fight_list_bleeding (const RushCampaign *campaign);
