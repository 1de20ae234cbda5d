/* An offer panel is a popover in which any offer is one click away. An offer with choices is a
 * heading with those as buttons. The panel has an entry for real dice, and closes once a line
 * runs. */
#pragma once

#include <gtk/gtk.h>

#define RUSH_TYPE_OFFER_PANEL (rush_offer_panel_get_type ())
G_DECLARE_FINAL_TYPE (RushOfferPanel, rush_offer_panel, RUSH, OFFER_PANEL, GtkPopover)

GtkWidget *rush_offer_panel_new (void);

void rush_offer_panel_set (RushOfferPanel *self, const GPtrArray *offers);

/* Puts widgets of one's own above and below the offers. @below may be NULL. */
void rush_offer_panel_frame (RushOfferPanel *self, GtkWidget *above, GtkWidget *below);

/* Returns the panel's entry for real dice. */
GtkWidget *rush_offer_panel_get_dice (RushOfferPanel *self);
