/* A typed line, split into words. */
#pragma once

#include <glib.h>

#define RUSH_MAX_TOKENS 5000

typedef struct
{
  char *text; /* Without its quotes; for key=value, the value */
  char *key;  /* In lower case; NULL unless it is key=value */
  gboolean quoted;
  gsize start; /* Byte offsets in the line */
  gsize end;
} RushToken;

/* Of RushToken. A quote that is never closed takes the rest of the line. */
GArray *rush_tokens_split (const char *line, GError **error);
