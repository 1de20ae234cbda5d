/* The players' window shows a view. Its title and its accessible name never say what is in
 * it. */
#pragma once

#include "projector/view.h"

#define RUSH_TYPE_PLAYERS_WINDOW (rush_players_window_get_type ())
G_DECLARE_FINAL_TYPE (RushPlayersWindow, rush_players_window, RUSH, PLAYERS_WINDOW, GtkWindow)

/* The window leaves the keyboard with @referee, which must outlive it. */
GtkWindow *rush_players_window_new (RushView *view, GtkWindow *referee);

/* Brings the window to the front, which it otherwise leaves to the referee's. */
void rush_players_window_raise (RushPlayersWindow *self);
