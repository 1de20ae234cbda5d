/* A page frame puts a title and a back button above a page that shows in place of the tables. */
#pragma once

#include <gtk/gtk.h>

/* Returns a frame that holds @page in a scrolled column of at most @width. If @width is 0, the page
 * fills the frame. */
GtkWidget *rush_page_frame_new (const char *title, GtkWidget *page, int width);

/* Changes the title of the frame that holds @page. */
void rush_page_set_title (GtkWidget *page, const char *title);
