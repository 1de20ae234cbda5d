#pragma once

#include "views/party/sheet.h"

/* The parts of a sheet for its slots, its staff or symbol, its book and its servitors. */
void rush_sheet_add_spells (RushSheet *sheet, const RushCampaign *campaign,
                            const RushCreature *creature);
