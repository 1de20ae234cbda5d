/* What a fight calls for now, as lists of RushOffer. */
#pragma once

#include "views/fight/fight-selection.h"

/* Whatever has come due or become possible: surprise, morale, a horror, turning, a breath, wounds
 * to bind, loyalty, and the spells of whoever is picked. */
GPtrArray *rush_fight_list_prompts (const RushFightSelection *selection);

/* Wounds to bind, between fights. */
GPtrArray *rush_fight_list_aftercare (const RushCampaign *campaign);

/* Adds those that are @creature's own, whether or not they are due. */
void rush_offers_add_abilities (GPtrArray *offers, const RushFightSelection *selection,
                                const RushCreature *creature);

/* Binding for each of the dying, who bleed once more when the fight is ended. */
GPtrArray *rush_fight_list_bleeding (const RushCampaign *campaign);
