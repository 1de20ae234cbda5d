/* A group of monsters checks its morale at the table. rules/fight/morale.h has the rule itself. */
#pragma once

#include "play/play.h"

/* Whether anyone in the group would check morale. */
gboolean rush_group_has_morale (const RushCampaign *campaign, const RushGroup *group);

/* Whether a group has met an occasion for a morale check that it has not yet made. */
gboolean rush_group_morale_is_due (const RushCampaign *campaign, const RushGroup *group);

gboolean rush_play_check_morale (RushPlay *play, RushGroup *group, int modifier, GError **error);

/* Lets a check that is due go unmade. */
void rush_play_waive_morale (RushPlay *play, RushGroup *group);
