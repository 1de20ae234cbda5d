/* The Prep view is a row of sections, each of which is built when it is first shown. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"

#define RUSH_TYPE_PREP_VIEW (rush_prep_view_get_type ())
G_DECLARE_FINAL_TYPE (RushPrepView, rush_prep_view, RUSH, PREP_VIEW, AdwBin)

GtkWidget *rush_prep_view_new (RushDocument *document);

/* Shows the section with that name, such as "treasure", gives it the keyboard and returns it. */
GtkWidget *rush_prep_view_show (RushPrepView *self, const char *name);

/* Saves the table, monster or printout that is on show. Returns FALSE if there is none. */
gboolean rush_prep_view_save_entry (RushPrepView *self);

/* Writes to disk what has been typed and not saved. That also happens soon after any typing. */
gboolean rush_prep_view_keep_drafts (RushPrepView *self, GError **error);
