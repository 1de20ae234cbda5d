/* Checks the morale of a group in the encounter. rules/fight/morale.h has the rule itself. */
#pragma once

#include "play/play.h"

/* Returns whether anyone in the group would check morale. */
gboolean rush_group_has_morale (const RushCampaign *campaign, const RushGroup *group);

/* Returns whether the group has met an occasion for a morale check, and not yet made the check. */
gboolean rush_group_morale_is_due (const RushCampaign *campaign, const RushGroup *group);

gboolean rush_play_check_morale (RushPlay *play, RushGroup *group, int modifier, GError **error);

/* Skips a check that is due. */
void rush_play_waive_morale (RushPlay *play, RushGroup *group);
