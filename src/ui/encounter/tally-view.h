/* The end of a fight: who was overcome, the gold, and each share before it is given. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/campaign.h"

#define RUSH_TYPE_TALLY_VIEW (rush_tally_view_get_type ())
G_DECLARE_FINAL_TYPE (RushTallyView, rush_tally_view, RUSH, TALLY_VIEW, GtkBox)

void rush_tally_view_show (RushTallyView *self, const RushCampaign *campaign);
