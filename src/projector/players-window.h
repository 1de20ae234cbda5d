/* The players' window. Its title and its accessible name never say what it shows. */
#pragma once

#include "projector/view.h"

#define RUSH_TYPE_PLAYERS_WINDOW (rush_players_window_get_type ())
G_DECLARE_FINAL_TYPE (RushPlayersWindow, rush_players_window, RUSH, PLAYERS_WINDOW, GtkWindow)

/* It leaves the keyboard with @referee, which must outlive it. */
GtkWindow *rush_players_window_new (RushView *view, GtkWindow *referee);

/* Brings it to the front, which it otherwise leaves to the referee's window. */
void rush_players_window_raise (RushPlayersWindow *self);
