/* The printer sends pages to the desktop's print dialog. */
#pragma once

#include "render/paper.h"

#include <gtk/gtk.h>

/* Returns the paper size that is usual where the referee lives. */
RushPaperSize rush_printer_usual_size (void);

/* The cards are packed anew if the referee picks other paper in the dialog. A failure is reported
 * in a toast of @widget's window. */
void rush_printer_run (GtkWidget *widget, GPtrArray *sections, RushPaperKind kind,
                       RushPaperSize size);
