/* These controls edit a record in place. Each keeps a reference to the record. */
#pragma once

#include <gtk/gtk.h>

#include "base/record/record.h"

/* Returns an entry for the field called @field, @width characters wide, or expanding for 0. Text
 * that the field cannot hold is marked, and leaves the record as it was. */
GtkWidget *rush_field_entry_new (gpointer record, const char *field, const char *label, int width);

/* Shows what the record holds now. */
void rush_field_entry_refresh (GtkWidget *entry);

gboolean rush_field_entry_is_marked (GtkWidget *entry);

GtkWidget *rush_field_check_new (gpointer record, const char *field, const char *label);

/* Returns a box that holds @control under a caption, or beside one. */
GtkWidget *rush_captioned_new (const char *caption, GtkWidget *control, GtkOrientation orientation);

/* The remaining functions act on every field entry inside @root. */

/* The first replaces the contents of @invalid_texts with a RushInvalidText for each marked entry,
 * and the second puts those texts back. */
void rush_fields_list_invalid_texts (GtkWidget *root, GPtrArray *invalid_texts);
void rush_fields_show_invalid_texts (GtkWidget *root, const GPtrArray *invalid_texts);

gboolean rush_fields_focus_first (GtkWidget *root);

/* Focuses the first marked entry, and returns why it is marked, or NULL. The caller frees that. */
char *rush_fields_show_fault (GtkWidget *root);

/* Focuses the first entry whose text differs in @old_root, or else the very first. */
void rush_fields_show_change (GtkWidget *root, GtkWidget *old_root);
