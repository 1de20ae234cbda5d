/* Random command lines, made from the table of commands, so that a new command is tried too. */
#pragma once

#include "campaign/campaign.h"

/* Most are whole commands that name what is in @campaign, and many of those are refused. */
char *babble_line (const RushCampaign *campaign, GRand *random);
