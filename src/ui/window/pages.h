/* The pages that show in place of the tables. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

typedef struct
{
  const char *name;  /* As in "page/NAME" */
  const char *title; /* Not yet translated */
  GtkWidget *(*create) (RushDocument *document);
  int width; /* As for rush_page_frame_new() */
} RushPageKind;

/* Ends with one that has no name. */
extern const RushPageKind rush_page_kinds[];

/* Puts @page under a title and a way back: in a scrolled column of at most @width, or filling the
 * frame if that is 0. */
GtkWidget *rush_page_frame_new (const char *title, GtkWidget *page, int width);

/* For a page that is in its frame. */
void rush_page_set_title (GtkWidget *page, const char *title);
