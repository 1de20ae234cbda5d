#pragma once

#include <glib.h>

/* Returns @text, line breaks and all, as one word of a command line. The caller frees it. */
char *rush_quote_word (const char *text);
