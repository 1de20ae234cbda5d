/* Rolling up a character. */
#pragma once

#include "campaign/commands/command.h"

/* One attribute, by the campaign's method. */
const RushDice *rush_rules_score_dice (const RushRules *rules);

/* What "add" takes as a class: the ids of those in force, and then of each combination that a race
 * offers, joined by slashes. */
GStrv rush_rules_list_callings (const RushRules *rules);

/* "Fighter / Thief" */
char *rush_calling_title (const RushRules *rules, const char *calling);

/* The class of a hireling who is given no other; or NULL. */
const char *rush_rules_hired_class (const RushRules *rules);

/* One that nobody in the campaign has. */
char *rush_campaign_draw_name (const RushCampaign *campaign, RushRoller *roller);

/* Adds a character, and rolls or chooses whatever @args, those of "create", leave out. */
gboolean rush_play_create (RushPlay *play, const RushArgs *args, GError **error);
