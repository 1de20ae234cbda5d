/* The end of a fight: experience and gold. */
#pragma once

#include "play/play.h"

/* Whether it is a foe who is dead, or anyone ticked as overcome. */
gboolean rush_creature_yields_xp (const RushCreature *monster);
int rush_campaign_monster_xp (const RushCampaign *campaign);

/* What that much gold is worth. */
int rush_rules_gold_xp (const RushRules *rules, double gold);

/* A member's part of @xp, before its bonus; 0 for the dead, the absent and the lost. */
int rush_campaign_xp_share (const RushCampaign *campaign, const RushCreature *member, int xp);

/* Shares out @xp, and the experience for @gold, which goes into the purse. */
void rush_play_award (RushPlay *play, int xp, double gold);

/* Keeps @loot until the encounter in play has ended. */
void rush_play_keep_loot (RushPlay *play, RushLoot *loot);

/* Clears the name, notes and treasure of an encounter that has no fight on, so that the next one
 * does not take them. The treasure comes back afterwards. */
void rush_play_put_loot_aside (RushPlay *play);

/* Empties the encounter of all but the party's allies and what is still sighted. The party keeps
 * its wounds, and the last treasure that was put aside comes back. */
gboolean rush_play_end_encounter (RushPlay *play, GError **error);

/* Returns "The encounter ends. Overcome: Orc × 3" for @names, which has the name of each monster
 * overcome. The caller frees it. */
char *rush_describe_outcome (const GPtrArray *names);
