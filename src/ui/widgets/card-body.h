/* A card body draws a card's layout, below its title. Inside a scrolled window it draws only what
 * is in view.
 *
 * Signals:
 *   span-activated (RushSpan *)   Dice or a link was clicked, or chosen with the keyboard
 *   row-chosen (int row)          A row of its table was clicked, or the keyboard reached it
 *   menu-wanted (int row, double x, double y)   The row is -1 outside its table */
#pragma once

#include "render/layout.h"

#include <gtk/gtk.h>

typedef struct
{
  int row;
  int column; /* -1 for the whole row */
} RushHighlight;

#define RUSH_TYPE_CARD_BODY (rush_card_body_get_type ())
G_DECLARE_FINAL_TYPE (RushCardBody, rush_card_body, RUSH, CARD_BODY, GtkWidget)

/* Setting what the body already has costs nothing. The body keeps a reference to the card and to
 * each array. @badges holds RushBadge and @highlights holds RushHighlight; either may be NULL. */
void rush_card_body_set_card (RushCardBody *self, const RushCard *card);
void rush_card_body_set_badges (RushCardBody *self, GArray *badges);
void rush_card_body_set_highlights (RushCardBody *self, GArray *highlights);

/* Marks one row, besides the highlighted ones. A @row of -1 marks none. */
void rush_card_body_mark_row (RushCardBody *self, int row);

/* Returns whether a row is marked or highlighted. */
gboolean rush_card_body_is_lit (RushCardBody *self, int row);

const RushCard *rush_card_body_get_card (RushCardBody *self);
RushWidths rush_card_body_get_widths (RushCardBody *self);

/* Returns the body's own layout at its present width, or NULL until it has a width. */
const RushLayout *rush_card_body_get_layout (RushCardBody *self);

/* Draws the body again if an unpainted part has come into view. Call this after moving the body
 * inside its scrolled window without resizing it. */
void rush_card_body_check_view (RushCardBody *self);

/* Returns whether any of the body is in view. */
gboolean rush_card_body_is_in_view (RushCardBody *self);

/* Scrolls to a row once the body has been laid out. With -1, or if it fits, the whole card comes
 * into view. */
void rush_card_body_reveal (RushCardBody *self, int row, gboolean take_focus);
