/* A board is a scrolling page of cards. */
#pragma once

#include "ui/play/tables/card-view.h"

#include <adwaita.h>

#define RUSH_TYPE_BOARD (rush_board_get_type ())
G_DECLARE_FINAL_TYPE (RushBoard, rush_board, RUSH, BOARD, AdwBin)

/* The board keeps a reference to @rolls, which may be NULL, and passes it to
 * rush_card_view_refresh(). @column_ems is as for rush_masonry_layout_new(). */
RushBoard *rush_board_new (RushDocument *document, GPtrArray *rolls, double column_ems);

/* Shows a card for each RushEntry of @entries, in order. Cards that the board has already are
 * kept. */
void rush_board_show (RushBoard *self, const GPtrArray *entries);

/* Returns the board's own card for @address, or NULL if it has none. */
RushCardView *rush_board_find (RushBoard *self, const char *address);

/* Scrolls to a card and marks it. The row @row is marked too, unless that is -1. */
void rush_board_go (RushBoard *self, const char *address, int row);
