/* The dead who serve a necromancer. Their hit dice are counted in halves. */
#pragma once

#include "play/play.h"

/* The monster that a member of the party may keep; NULL for most, and while the rule is off. */
const RushMonster *rush_servitor_monster (const RushRules *rules, const RushCreature *master);

int rush_servitor_halves (RushHitDice hit_dice);
int rush_servitors_kept (const RushCampaign *campaign, const RushCreature *master);
int rush_servitors_limit (const RushCreature *master);

/* "2½ of 4 hit dice" */
char *rush_servitors_describe (const RushCampaign *campaign, const RushCreature *master);

/* With @hit_dice that are not set, each has the monster's own. */
gboolean rush_play_animate (RushPlay *play, const RushCreature *master, int count,
                            RushHitDice hit_dice, GError **error);
