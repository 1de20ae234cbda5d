/* Rolling a whole hoard from experience. */
#pragma once

#include "play/play.h"

#define RUSH_MAX_HOARD_XP 250000

/* Rolls and logs a hoard, which becomes the campaign's latest. It is worth @times its @xp, or as
 * the dice say if that is 0. */
const RushHoard *rush_play_roll_hoard (RushPlay *play, int xp, int times, GError **error);

/* What a hoard of this monster, which may be NULL, is multiplied by; 0 if that is rolled. */
int rush_monster_hoard_times (const RushMonster *monster);

/* What its coins and gems come to, in gold. */
double rush_hoard_worth (const RushHoard *self, const RushRules *rules);
