/* A picker shows a few values side by side, of which one is chosen. It emits "chosen" with the
 * value's id when the referee picks one. */
#pragma once

#include <gtk/gtk.h>

#define RUSH_TYPE_PICKER (rush_picker_get_type ())
G_DECLARE_FINAL_TYPE (RushPicker, rush_picker, RUSH, PICKER, GtkWidget)

/* Adds a value, and returns its button, which the picker owns. */
GtkWidget *rush_picker_add (RushPicker *self, const char *id, const char *title);

void rush_picker_clear (RushPicker *self);

/* In these two, an id of NULL means that nothing is chosen. */
void rush_picker_set_chosen (RushPicker *self, const char *id);
const char *rush_picker_get_chosen (RushPicker *self);
