/* The parts of a sheet, for rush_sheet_new(). */
#pragma once

#include "campaign/sheet.h"

void rush_sheet_add_person (RushSheet *sheet, const RushCampaign *campaign, const RushBeing *being);
void rush_sheet_add_experience (RushSheet *sheet, const RushRules *rules, const RushBeing *being);
void rush_sheet_add_abilities (RushSheet *sheet, const RushRules *rules, const RushBeing *being);

void rush_sheet_add_attributes (RushSheet *sheet, const RushRules *rules, const RushBeing *being);
void rush_sheet_add_combat (RushSheet *sheet, const RushRules *rules, const RushBeing *being);
void rush_sheet_add_saves (RushSheet *sheet, const RushRules *rules, const RushBeing *being);
void rush_sheet_add_gear (RushSheet *sheet, const RushCampaign *campaign, const RushBeing *being);
