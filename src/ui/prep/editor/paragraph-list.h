#pragma once

#include <gtk/gtk.h>

#include "rules/book/entry.h"

/* Edits the paragraphs of an unsealed @entry in place. */
GtkWidget *rush_paragraph_list_new (RushEntry *entry);
