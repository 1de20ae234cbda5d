/* What joins the layouts of render/ to GTK. */
#pragma once

#include "render/paint.h"

#include <gtk/gtk.h>

/* The typesetter for @widget's font and the present style, shared by its whole window. It is a new
 * one whenever either has changed. */
RushTypesetter *rush_widget_get_typesetter (GtkWidget *widget);

RushPainter rush_snapshot_painter (GtkSnapshot *snapshot);
