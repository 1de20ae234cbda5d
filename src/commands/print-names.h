/* Finds what to print by its name, as a command would. views/printout.h explains @players. */
#pragma once

#include "views/printout.h"

/* The sheet of the member that @name names as in a command. */
gboolean rush_sections_add_named_sheet (GPtrArray *sections, const RushCampaign *campaign,
                                        const char *name, GError **error);

/* The tab or card that @name names as in a command, or "pinned". A tab brings its further pages
 * of cards. */
gboolean rush_sections_add_named (GPtrArray *sections, const RushCampaign *campaign,
                                  const char *name, const RushProjection *players, GError **error);
