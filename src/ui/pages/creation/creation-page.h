/* The creation page is a form that rolls up a character, copies in a paper sheet, or hires
 * someone. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

#define RUSH_TYPE_CREATION_PAGE (rush_creation_page_get_type ())
G_DECLARE_FINAL_TYPE (RushCreationPage, rush_creation_page, RUSH, CREATION_PAGE, GtkBox)

GtkWidget *rush_creation_page_new (RushDocument *document);
