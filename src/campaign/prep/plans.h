/* Encounters prepared for later. */
#pragma once

#include "campaign/play.h"

#define RUSH_MAX_PLANS 1000
#define RUSH_MAX_BANDS 50

RushPlan *rush_campaign_find_plan (const RushCampaign *campaign, int id);

gboolean rush_plan_is_empty (const RushPlan *self);

/* One being of each size that the band's monsters may have, each as likely as the next. */
GPtrArray *rush_band_list_sizes (const RushBand *band, const RushRules *rules, GError **error);

/* "Orc", "Fighter, level 3", "Red Dragon, 10 HD" */
char *rush_band_title (const RushBand *band);

/* "HD 1 · AC 7 [12] · 15 XP" for each of its monsters, or why it has none. */
char *rush_band_describe (const RushBand *band, const RushRules *rules);

/* How many monsters a list of RushBand holds. */
int rush_bands_count (const GPtrArray *bands);

/* "Orc × 8, Ogre × 1" */
char *rush_bands_describe (const GPtrArray *bands);

/* What they are worth, on average where sizes vary. */
int rush_bands_xp (const GPtrArray *bands, const RushRules *rules);

/* Adds a copy of @band, or its number to one like it. */
gboolean rush_bands_add (GPtrArray *bands, const RushBand *band, GError **error);

/* Adds its monsters, notes and treasure to the encounter. A plan with no monsters waits for the
 * end of a fight that is on. The plan stays as it is. */
gboolean rush_play_start_plan (RushPlay *play, const RushPlan *plan, GError **error);
