/* These widgets show offers as chips, buttons and menus. Choosing one runs its line with the real
 * dice of the nearest RushRolledEntry, if there is one, or puts an unfinished line in the command
 * box. */
#pragma once

#include <gtk/gtk.h>

#include "views/offer.h"

#define RUSH_TYPE_OFFER_BAR (rush_offer_bar_get_type ())
G_DECLARE_FINAL_TYPE (RushOfferBar, rush_offer_bar, RUSH, OFFER_BAR, GtkWidget)

/* An offer bar wraps onto more lines, and hides itself while it is empty. It shows chips, or
 * buttons if it has the style class "buttons". */
GtkWidget *rush_offer_bar_new (void);

/* Keeps the widget of each offer that has not changed. @offers may be NULL. */
void rush_offer_bar_set (RushOfferBar *self, const GPtrArray *offers);

/* Returns a new menu of @offers, in which choices become submenus. The caller unrefs it. */
GMenuModel *rush_offers_to_menu (const GPtrArray *offers);

/* Returns the style class of a tone, such as "tone-danger". */
const char *rush_tone_css_class (RushTone tone);
