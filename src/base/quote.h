/* This module quotes text for use in a command line. */
#pragma once

#include <glib.h>

/* Returns @text, line breaks and all, as one quoted word. */
char *rush_quote_word (const char *text);
