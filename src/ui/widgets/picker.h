/* A few values side by side, of which one is chosen. Emits "chosen" with its id when the referee
 * picks one. */
#pragma once

#include <gtk/gtk.h>

#define RUSH_TYPE_PICKER (rush_picker_get_type ())
G_DECLARE_FINAL_TYPE (RushPicker, rush_picker, RUSH, PICKER, GtkWidget)

/* Returns its button. */
GtkWidget *rush_picker_add (RushPicker *self, const char *id, const char *title);

void rush_picker_clear (RushPicker *self);

/* NULL is none. */
void rush_picker_set_chosen (RushPicker *self, const char *id);
const char *rush_picker_get_chosen (RushPicker *self);
