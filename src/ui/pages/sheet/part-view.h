/* A part view shows one part of a sheet as a card, in which most lines are buttons. */
#pragma once

#include <gtk/gtk.h>

#include "views/party/sheet.h"

#define RUSH_TYPE_PART_VIEW (rush_part_view_get_type ())
G_DECLARE_FINAL_TYPE (RushPartView, rush_part_view, RUSH, PART_VIEW, GtkBox)

/* A click on a line emits "line-chosen" (GtkWidget *button, const RushSheetLine *line). */
void rush_part_view_set (RushPartView *self, const RushSheetPart *part);
