#include "commands/parser/tokens.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"

static void
clear_token (gpointer data)
{
  RushToken *token = data;

  g_free (token->text);
  g_free (token->key);
}

static gboolean
ends_word (const char *at)
{
  return *at == '\0' || g_unichar_isspace (g_utf8_get_char (at));
}

/* Returns the mark that closes a quote opened at @at, or 0 if none is opened there. */
static gunichar
closing_mark (const char *at)
{
  switch (g_utf8_get_char (at))
    {
    case '"':
      return '"';
    case 0x201c: /* “ */
      return 0x201d;
    case 0x201e: /* „ */
      return 0x201c;
    case '\'':
      {
        const char *close = strchr (at + 1, '\'');

        return close != NULL && ends_word (close + 1) ? '\'' : 0;
      }
    default:
      return 0;
    }
}

static const char *
read_quoted (const char *at, gunichar mark, GString *text)
{
  for (; *at != '\0' && g_utf8_get_char (at) != mark; at = g_utf8_next_char (at))
    {
      if (at[0] == '\\' && at[1] != '\0' && strchr ("\\\"n", at[1]) != NULL)
        {
          at++;
          g_string_append_c (text, *at == 'n' ? '\n' : *at);
        }
      else
        g_string_append_unichar (text, g_utf8_get_char (at));
    }
  return *at != '\0' ? g_utf8_next_char (at) : at;
}

static const char *
read_token (const char *at, RushToken *token)
{
  GString *text = g_string_new (NULL);
  gsize key_length = 0;
  gunichar mark;

  while (g_ascii_isalpha (at[key_length])
         || (key_length > 0 && (at[key_length] == '-' || at[key_length] == '_')))
    key_length++;
  if (key_length > 0 && at[key_length] == '=')
    {
      token->key = g_strdelimit (g_ascii_strdown (at, (gssize) key_length), "_", '-');
      at += key_length + 1;
    }

  mark = closing_mark (at);
  token->quoted = mark != 0;
  if (token->quoted)
    at = read_quoted (g_utf8_next_char (at), mark, text);
  else
    for (; !ends_word (at); at = g_utf8_next_char (at))
      g_string_append_unichar (text, g_utf8_get_char (at));
  token->text = g_string_free (text, FALSE);
  return at;
}

GArray *
rush_tokens_split (const char *line, GError **error)
{
  g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (RushToken));
  const char *at = line;

  g_array_set_clear_func (tokens, clear_token);
  while (*at != '\0')
    {
      RushToken token = { .start = at - line };

      if (ends_word (at))
        {
          at = g_utf8_next_char (at);
          continue;
        }
      if (tokens->len == RUSH_MAX_TOKENS)
        {
          rush_fail (error, RUSH_ERROR_LIMIT, _ ("A line has at most %d words outside quotes"),
                     RUSH_MAX_TOKENS);
          return NULL;
        }
      at = read_token (at, &token);
      token.end = at - line;
      g_array_append_val (tokens, token);
    }
  return g_steal_pointer (&tokens);
}
