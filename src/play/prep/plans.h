/* Encounters prepared for later. */
#pragma once

#include "play/play.h"

#define RUSH_MAX_PLANS 1000
#define RUSH_MAX_FOE_GROUPS 50

/* Returns NULL if there is no plan with that id. */
const RushPlan *rush_campaign_find_plan (const RushCampaign *campaign, int id);

/* Gives @campaign its own copy of the plan with that id, which must exist, and returns the copy. */
RushPlan *rush_campaign_edit_plan (RushCampaign *campaign, int id);

gboolean rush_plan_is_empty (const RushPlan *self);

/* One creature of each size that the band's monsters may have, each as likely as the next. */
GPtrArray *rush_foe_group_list_sizes (const RushFoeGroup *foe_group, const RushRules *rules,
                                      GError **error);

/* "Orc", "Fighter, level 3", "Red Dragon, 10 HD" */
char *rush_foe_group_title (const RushFoeGroup *foe_group);

/* "HD 1 · AC 7 [12] · 15 XP" for each of its monsters, or why it has none. */
char *rush_foe_group_describe (const RushFoeGroup *foe_group, const RushRules *rules);

/* How many monsters a list of RushFoeGroup holds. */
int rush_foe_groups_count (const GPtrArray *foe_groups);

/* "Orc × 8, Ogre × 1" */
char *rush_foe_groups_describe (const GPtrArray *foe_groups);

/* What they are worth, on average where sizes vary. */
int rush_foe_groups_xp (const GPtrArray *foe_groups, const RushRules *rules);

/* Adds a copy of @foe_group, or its number to one like it. */
gboolean rush_foe_groups_add (GPtrArray *foe_groups, const RushFoeGroup *foe_group, GError **error);

/* Adds its monsters, notes and treasure to the encounter. A plan with no monsters waits for the
 * end of a fight that is on. The plan stays as it is. */
gboolean rush_play_start_plan (RushPlay *play, const RushPlan *plan, GError **error);
