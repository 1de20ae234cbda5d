/* What the import page and the editor share. */
#pragma once

#include <adwaita.h>

#include "rules/book/rules.h"

/* The form that edits an unsealed table or monster in place. */
GtkWidget *rush_form_new (const RushRules *rules, RushEntry *entry);

/* Whether what @form shows is what its entry holds, and has a title. */
gboolean rush_form_check (GtkWidget *form, const RushEntry *entry, GError **error);

GtkWidget *rush_paragraph_list_new (RushEntry *entry);

/* Says @text in a toast whose Undo calls @undo (widget, toast). The toast holds @entry as its data
 * "entry", and belongs to the window. */
AdwToast *rush_form_offer_undo (gpointer widget, const char *text, const RushEntry *entry,
                                GCallback undo);
