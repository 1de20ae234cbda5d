/* A tab stop holds a list, or many like controls, that Tab enters once and then leaves. The arrow
 * keys move within it. */
#pragma once

#include <adwaita.h>

#define RUSH_TYPE_TAB_STOP (rush_tab_stop_get_type ())
G_DECLARE_FINAL_TYPE (RushTabStop, rush_tab_stop, RUSH, TAB_STOP, AdwBin)
