/* A text binding ties an entry or a text view to one text of the campaign. Each key runs a command
 * at once, so nothing typed can be lost, and the history merges those commands into one step. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

/* Shows @stored in @field, and from then on runs @command followed by whatever is typed there. Call
 * it again after each change to the campaign: typing is replaced only if either string is new. */
void rush_text_bind (GtkWidget *field, RushDocument *document, const char *command,
                     const char *stored);
