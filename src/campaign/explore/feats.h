/* Doors, listening, searching and finding the way. */
#pragma once

#include "campaign/play.h"

typedef enum
{
  RUSH_FEAT_FORCE,
  RUSH_FEAT_LISTEN,
  RUSH_FEAT_SEARCH,
} RushFeat;

/* Its chance, such as "2-in-6". Release it with rush_dice_unref(). */
RushDice *rush_feat_chance (RushFeat feat, const RushRules *rules, const RushBeing *being);

/* A roll each, in order. Forcing stops at the first success, and a search then takes its time. */
gboolean rush_play_attempt (RushPlay *play, RushFeat feat, const GPtrArray *members,
                            GError **error);

/* Rolls one of the being's skills, with @modifier added to its chance. */
gboolean rush_play_try_skill (RushPlay *play, const RushBeing *being, const char *skill_id,
                              int modifier, GError **error);

/* The chance each day to get lost where the party is; NULL if there is none. */
const RushDice *rush_way_lost_chance (const RushCampaign *campaign);

/* Records whether the party is lost, and logs it. */
void rush_play_set_astray (RushPlay *play, gboolean astray);
