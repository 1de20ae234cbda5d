/* Paints the layouts of render/ with GTK, in either window. */
#pragma once

#include "render/paint.h"

#include <gtk/gtk.h>

RushPainter rush_snapshot_painter (GtkSnapshot *snapshot);
