#include "base/quote.h"

char *
rush_quote_word (const char *text)
{
  GString *quoted = g_string_new ("\"");

  for (; text != NULL && *text != '\0'; text++)
    {
      if (*text == '"' || *text == '\\' || *text == '\n')
        g_string_append_c (quoted, '\\');
      g_string_append_c (quoted, *text == '\n' ? 'n' : *text);
    }
  g_string_append_c (quoted, '"');
  return g_string_free (quoted, FALSE);
}
