#pragma once

#include "views/party/sheet.h"

/* Adds the parts of a sheet for @creature's slots, staff or symbol, spell book and servitors. */
void rush_sheet_add_spells (RushSheet *sheet, const RushCampaign *campaign,
                            const RushCreature *creature);
