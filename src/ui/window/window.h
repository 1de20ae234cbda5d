#pragma once

#include <adwaita.h>

#define RUSH_TYPE_WINDOW (rush_window_get_type ())
G_DECLARE_FINAL_TYPE (RushWindow, rush_window, RUSH, WINDOW, AdwApplicationWindow)
