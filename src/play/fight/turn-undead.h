/* Turns the undead in the encounter. rules/fight/turning.h has the rule itself. */
#pragma once

#include "play/play.h"

/* Returns a borrowed undead of the type that @creature would try next, or fails with the reason. It
 * chooses from the RushCreature in @among, or from all the monsters if that is NULL. */
const RushCreature *rush_campaign_next_to_turn (const RushCampaign *campaign,
                                                const RushCreature *creature,
                                                const GPtrArray *among, GError **error);

gboolean rush_play_turn_undead (RushPlay *play, RushCreature *creature, const GPtrArray *among,
                                GError **error);
