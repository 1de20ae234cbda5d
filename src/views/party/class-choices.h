/* What a new character can be. */
#pragma once

#include "campaign/campaign.h"

/* One attribute, by the campaign's method. */
const RushDice *rush_rules_score_dice (const RushRules *rules);

/* What "add" takes as a class: the ids of those in force, and then of each combination that a race
 * offers, joined by slashes. */
GStrv rush_rules_list_class_choices (const RushRules *rules);

/* "Fighter / Thief" */
char *rush_class_choice_title (const RushRules *rules, const char *class_choice);

/* What to know when choosing its classes: what they are, their prime attributes and hit dice. */
char *rush_creature_describe_class_choice (const RushRules *rules, const RushCreature *creature);

/* The class of a hireling who is given no other; or NULL. */
const char *rush_rules_hired_class (const RushRules *rules);

/* One that nobody in the campaign has. */
char *rush_campaign_pick_name (const RushCampaign *campaign, RushRoller *roller);
