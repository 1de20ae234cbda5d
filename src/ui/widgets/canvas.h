/* What joins the layouts of render/ to GTK. */
#pragma once

#include "projector/snapshot.h"

/* The typesetter for @widget's font and the present style, shared by its whole window. It is a new
 * one whenever either has changed. */
RushTypesetter *rush_widget_get_typesetter (GtkWidget *widget);
