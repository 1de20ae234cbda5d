/* Record rows show each record of a list with a button that removes it, and a button that adds
 * one. */
#pragma once

#include <gtk/gtk.h>

/* The labels are untranslated, and the first may have a mnemonic. */
typedef struct
{
  const char *add_label;
  const char *remove_label;
  gpointer (*record_new) (gpointer data);
  GtkWidget *(*row_new) (gpointer record, gpointer data);
} RushListKind;

/* Edits @records in place. */
GtkWidget *rush_record_rows_new (const RushListKind *kind, GPtrArray *records, gpointer data);
