/* The wrap layout sets children like words: along a line, and then along the next. */
#pragma once

#include <gtk/gtk.h>

#define RUSH_TYPE_WRAP_LAYOUT (rush_wrap_layout_get_type ())
G_DECLARE_FINAL_TYPE (RushWrapLayout, rush_wrap_layout, RUSH, WRAP_LAYOUT, GtkLayoutManager)
