/* The one box, which searches, rolls dice and runs commands. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

#define RUSH_TYPE_COMMAND_BOX (rush_command_box_get_type ())
G_DECLARE_FINAL_TYPE (RushCommandBox, rush_command_box, RUSH, COMMAND_BOX, GtkEntry)

/* Its suggestions drop down over @overlay. */
GtkWidget *rush_command_box_new (RushDocument *document, GtkOverlay *overlay);

/* Takes the keyboard, with any text selected. */
void rush_command_box_open (RushCommandBox *self);

/* Takes the keyboard, with @text in it to be finished. */
void rush_command_box_ask (RushCommandBox *self, const char *text);

/* Shows an answer that is too long for a toast, such as the help. */
void rush_command_box_show_reply (RushCommandBox *self, const char *reply);
