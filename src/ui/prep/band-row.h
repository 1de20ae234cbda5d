/* One sort of monster in a prepared encounter, with its number. */
#pragma once

#include <adwaita.h>

#include "campaign/campaign.h"

#define RUSH_TYPE_BAND_ROW (rush_band_row_get_type ())
G_DECLARE_FINAL_TYPE (RushBandRow, rush_band_row, RUSH, BAND_ROW, GtkBox)

void rush_band_row_show (RushBandRow *self, const RushRules *rules, const RushPlan *plan,
                         guint index);
