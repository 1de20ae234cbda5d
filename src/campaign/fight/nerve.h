/* Making foes leave the fight: morale, and turning the undead. */
#pragma once

#include "campaign/play.h"

/* Whether anyone in the group would check morale. */
gboolean rush_group_has_morale (const RushCampaign *campaign, const RushGroup *group);

/* Whether a group has met an occasion for a morale check that it has not yet made. */
gboolean rush_group_morale_is_due (const RushCampaign *campaign, const RushGroup *group);

gboolean rush_play_check_morale (RushPlay *play, RushGroup *group, int modifier, GError **error);

/* Lets a check that is due go unmade. */
void rush_play_waive_morale (RushPlay *play, RushGroup *group);

/* One of the undead that @being would try to turn next, out of @among if that is not NULL.
 * Otherwise NULL, and the reason. */
const RushBeing *rush_campaign_next_to_turn (const RushCampaign *campaign, const RushBeing *being,
                                             const GPtrArray *among, GError **error);

gboolean rush_play_turn_undead (RushPlay *play, RushBeing *being, const GPtrArray *among,
                                GError **error);
