/* The dead who serve a necromancer. Their hit dice are counted in halves. */
#pragma once

#include "campaign/play.h"

/* The monster that a member of the party may keep; NULL for most, and while the rule is off. */
const RushMonster *rush_servitor_monster (const RushRules *rules, const RushBeing *master);

int rush_servitor_halves (RushHitDice hit_dice);
int rush_servitors_kept (const RushCampaign *campaign, const RushBeing *master);
int rush_servitors_limit (const RushBeing *master);

/* "2½ of 4 hit dice" */
char *rush_servitors_describe (const RushCampaign *campaign, const RushBeing *master);

/* With @hit_dice that are not set, each has the monster's own. */
gboolean rush_play_animate (RushPlay *play, const RushBeing *master, int count,
                            RushHitDice hit_dice, GError **error);
