/* A cleric turns the undead at the table. rules/fight/turning.h has the rule itself. */
#pragma once

#include "play/play.h"

/* One of the undead that @creature would try to turn next, out of @among if that is not NULL.
 * Otherwise NULL, and the reason. */
const RushCreature *rush_campaign_next_to_turn (const RushCampaign *campaign,
                                                const RushCreature *creature,
                                                const GPtrArray *among, GError **error);

gboolean rush_play_turn_undead (RushPlay *play, RushCreature *creature, const GPtrArray *among,
                                GError **error);
