/* A hoard in words. */
#pragma once

#include "campaign/campaign.h"

/* A line for the coins, one for the gems, and one for each magic item. The campaign keeps it, so
 * its units are the same in every locale. */
char *rush_hoard_describe (const RushHoard *self);
