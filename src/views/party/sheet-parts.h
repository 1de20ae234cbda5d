/* The parts of a sheet, for the sheet and the shop. */
#pragma once

#include "views/party/sheet.h"

/* A sheet with no parts yet, and the same without those that stayed empty. */
RushSheet *rush_sheet_begin (const RushCampaign *campaign, const RushCreature *member);
RushSheet *rush_sheet_finish (RushSheet *self);

/* Offers the way back from a value that was set by hand. */
void rush_sheet_line_offer_auto (RushSheetLine *line, gboolean is_by_hand);

void rush_sheet_add_person (RushSheet *sheet, const RushCampaign *campaign,
                            const RushCreature *creature);
void rush_sheet_add_experience (RushSheet *sheet, const RushRules *rules,
                                const RushCreature *creature);
void rush_sheet_add_abilities (RushSheet *sheet, const RushRules *rules,
                               const RushCreature *creature);

void rush_sheet_add_attributes (RushSheet *sheet, const RushRules *rules,
                                const RushCreature *creature);
void rush_sheet_add_combat (RushSheet *sheet, const RushRules *rules, const RushCreature *creature);
void rush_sheet_add_saves (RushSheet *sheet, const RushRules *rules, const RushCreature *creature);

void rush_sheet_add_gear (RushSheet *sheet, const RushCampaign *campaign,
                          const RushCreature *creature);
