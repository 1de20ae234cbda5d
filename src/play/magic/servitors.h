/* Servitors are the undead who serve a necromancer. Their hit dice are counted in halves. */
#pragma once

#include "play/play.h"

/* Returns the monster that @master may keep as servitors, or NULL if it may keep none. */
const RushMonster *rush_servitor_monster (const RushRules *rules, const RushCreature *master);

int rush_servitor_halves (RushHitDice hit_dice);
int rush_servitors_kept (const RushCampaign *campaign, const RushCreature *master);
int rush_servitors_limit (const RushCreature *master);

/* Returns how much of the limit is used, as in "2½ of 4 HD". */
char *rush_servitors_describe (const RushCampaign *campaign, const RushCreature *master);

/* Raises @count servitors. If @hit_dice is not set, each has the monster's usual hit dice. */
gboolean rush_play_animate (RushPlay *play, const RushCreature *master, int count,
                            RushHitDice hit_dice, GError **error);
