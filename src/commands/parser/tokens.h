/* Splits a typed line into words. */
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

/* Returns a new array that owns its RushToken. An unclosed quote takes the rest of the line. */
GArray *rush_tokens_split (const char *line, GError **error);
