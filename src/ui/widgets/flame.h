/* A burning rush in its holder, drawn in the colours of the style at whatever size it is given. */
#pragma once

#include <gtk/gtk.h>

#define RUSH_TYPE_FLAME (rush_flame_get_type ())
G_DECLARE_FINAL_TYPE (RushFlame, rush_flame, RUSH, FLAME, GtkWidget)
