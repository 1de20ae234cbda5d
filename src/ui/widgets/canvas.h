/* This file joins the layouts of render/ to GTK. */
#pragma once

#include "projector/snapshot.h"

/* Returns the typesetter for @widget's font and the present style. The widget's window owns it,
 * and replaces it when either has changed. */
RushTypesetter *rush_widget_get_typesetter (GtkWidget *widget);
