/* A scrolling page of cards. */
#pragma once

#include "ui/play/tables/card-view.h"

#include <adwaita.h>

#define RUSH_TYPE_BOARD (rush_board_get_type ())
G_DECLARE_FINAL_TYPE (RushBoard, rush_board, RUSH, BOARD, AdwBin)

/* It keeps @rolls for rush_card_view_refresh(). @column_ems is for rush_masonry_layout_new(). */
RushBoard *rush_board_new (RushDocument *document, GPtrArray *rolls, double column_ems);

/* Shows a card for each entry, in order, keeping those that it has. */
void rush_board_show (RushBoard *self, const GPtrArray *entries);

/* NULL if it has no such card. */
RushCardView *rush_board_find (RushBoard *self, const char *address);

/* Scrolls to a card and marks it, and its @row unless that is -1. */
void rush_board_go (RushBoard *self, const char *address, int row);
