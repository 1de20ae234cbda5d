/* The shop is a sheet that lists goods, and whose lines buy them. */
#pragma once

#include "views/party/sheet.h"

/* Returns a new sheet of the goods that @query fits, beside @member's gear. @payer is "own",
 * "purse" or "free". Goods that have no price are listed only when they are searched for. */
RushSheet *rush_shop_new (const RushCampaign *campaign, const RushCreature *member,
                          const char *payer, const char *query);
