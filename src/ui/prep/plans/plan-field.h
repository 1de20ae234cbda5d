/* Ties an entry or a text view to one field of a plan. Each key goes into the campaign at once, so
 * nothing typed can be lost. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

typedef struct RushPlanField RushPlanField;

/* @name is the field's, and the word of its command. It lasts as long as @widget. */
RushPlanField *rush_plan_field_attach (GtkWidget *widget, RushDocument *document, const char *name);

void rush_plan_field_show (RushPlanField *self, const RushPlan *plan);
