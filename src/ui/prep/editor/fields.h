/* Controls that edit a record in place. Each keeps a reference to it. */
#pragma once

#include <gtk/gtk.h>

#include "base/record/record.h"

/* An entry for the field called @field, @width characters wide, or as wide as it may be for 0. Text
 * that the field cannot hold is marked, and leaves the record as it was. */
GtkWidget *rush_field_entry_new (gpointer record, const char *field, const char *label, int width);

/* Shows what the record holds now. */
void rush_field_entry_refresh (GtkWidget *entry);

gboolean rush_field_entry_is_marked (GtkWidget *entry);

GtkWidget *rush_field_check_new (gpointer record, const char *field, const char *label);

/* @control under a caption, or beside one. */
GtkWidget *rush_captioned_new (const char *caption, GtkWidget *control, GtkOrientation orientation);

/* The rest are about all the entries of that sort in @root. */

/* The marked text, as RushInvalidText: into @invalid_texts, in place of what that holds, and back.
 */
void rush_fields_list_invalid_texts (GtkWidget *root, GPtrArray *invalid_texts);
void rush_fields_show_invalid_texts (GtkWidget *root, const GPtrArray *invalid_texts);

gboolean rush_fields_focus_first (GtkWidget *root);

/* Gives the keyboard to the first that is marked, and returns why it is; or NULL. */
char *rush_fields_show_fault (GtkWidget *root);

/* Gives the keyboard to the first whose text differs in @old_root, or else to the very first. */
void rush_fields_show_change (GtkWidget *root, GtkWidget *old_root);
