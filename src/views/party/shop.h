/* The lists of goods, as a sheet whose lines buy them. */
#pragma once

#include "views/party/sheet.h"

/* The goods that @query fits, beside @member's gear. @payer is "own", "purse" or "free". What has
 * no price is listed only when it is searched for. */
RushSheet *rush_shop_new (const RushCampaign *campaign, const RushCreature *member,
                          const char *payer, const char *query);
