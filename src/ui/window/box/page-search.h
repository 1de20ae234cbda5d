/* The parts of the window that the box finds by name. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *address;
  const char *title; /* Not yet translated */
  const char *words; /* Its search words, not yet translated */
} RushSearchablePage;

/* Returns the page that has @text as a word, or else one with a word that starts so, or NULL. */
const RushSearchablePage *rush_page_search (const char *text, gboolean *is_whole_word);
