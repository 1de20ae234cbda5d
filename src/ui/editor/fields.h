/* Controls that edit a record in place. Each keeps a reference to it. */
#pragma once

#include <gtk/gtk.h>

#include "rules/record/record.h"

/* An entry for the field called @field, @width characters wide, or as wide as it may be for 0. Text
 * that the field cannot hold is marked, and leaves the record as it was. */
GtkWidget *rush_field_entry_new (gpointer record, const char *field, const char *label, int width);

/* Shows what the record holds now. */
void rush_field_entry_refresh (GtkWidget *entry);

GtkWidget *rush_field_check_new (gpointer record, const char *field, const char *label);

/* @control under a caption, or beside one. */
GtkWidget *rush_captioned_new (const char *caption, GtkWidget *control, GtkOrientation orientation);

/* Gives the keyboard to the first marked entry in @root, and returns why it is marked; or NULL. */
char *rush_fields_find_fault (GtkWidget *root);

/* How a list of records is shown. The labels are untranslated. */
typedef struct
{
  const char *add_label;
  const char *remove_label;
  gpointer (*record_new) (gpointer data);
  GtkWidget *(*row_new) (gpointer record, gpointer data);
} RushListKind;

/* A row for each of @records with a button that removes it, and a button that adds one. */
GtkWidget *rush_field_list_new (const RushListKind *kind, GPtrArray *records, gpointer data);
