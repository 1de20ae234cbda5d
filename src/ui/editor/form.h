/* What the import page and the editor share. */
#pragma once

#include <gtk/gtk.h>

#include "rules/book/rules.h"

/* The form that edits an unsealed table or monster in place. */
GtkWidget *rush_form_new (const RushRules *rules, RushEntry *entry);

/* Whether what @form shows is what its entry holds, and has a title. */
gboolean rush_form_check (GtkWidget *form, const RushEntry *entry, GError **error);

GtkWidget *rush_paragraph_list_new (RushEntry *entry);
