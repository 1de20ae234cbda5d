/* What a new character can be. */
#pragma once

#include "campaign/campaign.h"

/* One attribute, by the campaign's method. */
const RushDice *rush_rules_score_dice (const RushRules *rules);

/* What "add" takes as a class: the ids of those in force, and then of each combination that a race
 * offers, joined by slashes. */
GStrv rush_rules_list_callings (const RushRules *rules);

/* "Fighter / Thief" */
char *rush_calling_title (const RushRules *rules, const char *calling);

/* What to know when choosing its classes: what they are, their prime attributes and hit dice. */
char *rush_being_describe_calling (const RushRules *rules, const RushBeing *being);

/* The class of a hireling who is given no other; or NULL. */
const char *rush_rules_hired_class (const RushRules *rules);

/* One that nobody in the campaign has. */
char *rush_campaign_draw_name (const RushCampaign *campaign, RushRoller *roller);
