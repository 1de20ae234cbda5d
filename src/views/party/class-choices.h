/* These functions say what a new character can be. */
#pragma once

#include "campaign/campaign.h"

/* Returns the dice that roll one attribute in this campaign. The rulebook owns them. */
const RushDice *rush_rules_score_dice (const RushRules *rules);

/* Returns what "add" takes as a class: the ids of the classes in force, and then of each
 * combination that a race offers, joined by slashes. The caller frees them. */
GStrv rush_rules_list_class_choices (const RushRules *rules);

/* Returns a title such as "Fighter / Thief". The caller frees it. */
char *rush_class_choice_title (const RushRules *rules, const char *class_choice);

/* Returns what @creature's classes are, with prime attributes and hit dice. The caller frees it. */
char *rush_creature_describe_class_choice (const RushRules *rules, const RushCreature *creature);

/* Returns the id of the class that a hireling has by default, or NULL. The rulebook owns it. */
const char *rush_rules_hired_class (const RushRules *rules);

/* Returns a random name that nobody in the campaign has. The caller frees it. */
char *rush_campaign_pick_name (const RushCampaign *campaign, RushRoller *roller);
