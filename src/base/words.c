#include "base/words.h"

#include <string.h>

gboolean
rush_words_has (GStrv words, const char *word)
{
  return words != NULL && word != NULL && g_strv_contains ((const char *const *) words, word);
}

gboolean
rush_words_overlap (GStrv words, GStrv others)
{
  for (guint i = 0; words != NULL && words[i] != NULL; i++)
    if (rush_words_has (others, words[i]))
      return TRUE;
  return FALSE;
}

void
rush_words_add (GStrv *words, const char *word)
{
  guint n_words = *words != NULL ? g_strv_length (*words) : 0;

  if (word == NULL || *word == '\0' || rush_words_has (*words, word))
    return;

  *words = g_renew (char *, *words, n_words + 2);
  (*words)[n_words] = g_strdup (word);
  (*words)[n_words + 1] = NULL;
}

void
rush_words_remove (GStrv *words, const char *word)
{
  g_autofree char *unwanted = g_strdup (word); /* It may be one of the words themselves */
  GStrv list = *words;
  guint n_kept = 0;

  if (list == NULL)
    return;

  for (guint i = 0; list[i] != NULL; i++)
    if (g_strcmp0 (list[i], unwanted) == 0)
      g_free (list[i]);
    else
      list[n_kept++] = list[i];
  list[n_kept] = NULL;

  if (n_kept == 0)
    g_clear_pointer (words, g_free);
}

GStrv
rush_words_split (const char *text)
{
  GStrv words = g_strsplit_set (text, " \t\r\n", -1);

  rush_words_remove (&words, "");
  return words;
}

int
rush_words_compare (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

/* Returns @text in lower case, with each accent as a character of its own. */
static char *
decompose (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKD);

  return g_utf8_casefold (plain, -1);
}

char *
rush_text_fold (const char *text)
{
  char *folded = g_str_is_ascii (text) ? g_ascii_strdown (text, -1) : decompose (text);
  char *out = folded;
  gboolean between_words = FALSE;

  /* Folding works in place, since the text only gets shorter. */
  for (const char *p = folded, *next; *p != '\0'; p = next)
    {
      gunichar c = (guchar) *p < 0x80 ? (guchar) *p : g_utf8_get_char (p);

      next = g_utf8_next_char (p);
      if (c < 0x80 ? g_ascii_isalnum (*p) : g_unichar_isalnum (c))
        {
          if (between_words && out > folded)
            *out++ = ' ';
          while (p < next)
            *out++ = *p++;
          between_words = FALSE;
        }
      else if (c < 0x80 || !g_unichar_ismark (c))
        between_words = TRUE;
    }
  *out = '\0';
  return folded;
}

GStrv
rush_text_list_singulars (const char *text)
{
  static const char *const plurals[][2] = { { "s", "" },      { "es", "" },    { "ies", "y" },
                                            { "ves", "f" },   { "ves", "fe" }, { "ves", "ff" },
                                            { "men", "man" }, { "i", "us" } };
  GStrv singulars = g_new0 (char *, G_N_ELEMENTS (plurals) + 1);

  for (guint i = 0, n_found = 0; i < G_N_ELEMENTS (plurals); i++)
    if (g_str_has_suffix (text, plurals[i][0]))
      singulars[n_found++] = g_strdup_printf (
          "%.*s%s", (int) (strlen (text) - strlen (plurals[i][0])), text, plurals[i][1]);
  return singulars;
}

char *
rush_text_uninvert (const char *text)
{
  const char *comma = strchr (text, ',');

  if (comma == NULL || strchr (comma + 1, ',') != NULL)
    return NULL;
  return g_strstrip (g_strdup_printf ("%s %.*s", comma + 1, (int) (comma - text), text));
}

gboolean
rush_text_is_one_typo_from (const char *text, const char *other)
{
  for (; *text != '\0' && *text == *other; text++)
    other++;
  if (*text == '\0' || *other == '\0')
    return strlen (text) + strlen (other) == 1;
  return g_str_equal (text + 1, other + 1) || g_str_equal (text + 1, other)
         || g_str_equal (text, other + 1)
         || (text[0] == other[1] && text[1] == other[0] && g_str_equal (text + 2, other + 2));
}

char *
rush_text_to_id (const char *text)
{
  return g_strdelimit (rush_text_fold (text), " ", '-');
}

/* Returns the last byte of the terminal code at @escape, such as "ESC [1;31m" or "ESC (B". */
static const char *
find_code_end (const char *escape)
{
  const char *end;

  if (escape[1] != '[' && escape[1] != '(')
    return escape;
  end = escape + 2 + strspn (escape + 2, "0123456789;:?");
  return g_ascii_isalpha (*end) ? end : escape;
}

char *
rush_text_clean (const char *text)
{
  char *clean = g_utf8_make_valid (text, -1);
  char *out = clean;

  for (const char *p = clean; *p != '\0'; p++)
    if (*p == '\f' || *p == '\v')
      *out++ = ' ';
    else if (*p == '\033')
      p = find_code_end (p);
    else if (p[0] == '\xef' && p[1] == '\xbf' && (p[2] == '\xbe' || p[2] == '\xbf'))
      p += 2; /* U+FFFE and U+FFFF */
    else if ((guchar) *p >= ' ' || g_ascii_isspace (*p))
      *out++ = *p;
  *out = '\0';
  return clean;
}

char *
rush_text_squeeze (char *text)
{
  char *out = text;

  for (const char *p = text; *p != '\0'; p++)
    {
      gboolean no_break_space = p[0] == '\xc2' && p[1] == '\xa0';

      if (!no_break_space && !g_ascii_isspace (*p))
        *out++ = *p;
      else if (out > text && out[-1] != ' ')
        *out++ = ' ';
      p += no_break_space;
    }
  *out = '\0';
  return g_strchomp (text);
}

const char *
rush_text_skip_dash (const char *text)
{
  gunichar c = g_utf8_get_char_validated (text, -1);
  gboolean is_dash = c == '-' || (c >= 0x2010 && c <= 0x2015) || c == 0x2212;

  return is_dash ? g_utf8_next_char (text) : NULL;
}

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

gboolean
rush_text_to_int (const char *text, int *number)
{
  const char *p = skip_spaces (text);
  const char *after_dash = rush_text_skip_dash (p);
  gboolean grouped = FALSE;
  gint64 value = 0;
  int n_digits = 0;

  if (after_dash != NULL)
    p = after_dash;
  else if (*p == '+')
    p++;

  for (; g_ascii_isdigit (*p) || *p == ','; p++)
    {
      if (*p == ',')
        {
          if (grouped ? n_digits != 3 : n_digits < 1 || n_digits > 3 || value == 0)
            return FALSE;
          grouped = TRUE;
          n_digits = 0;
          continue;
        }
      value = value * 10 + (*p - '0');
      n_digits++;
      if (value > G_MAXINT)
        return FALSE;
    }

  if (n_digits == 0 || (grouped && n_digits != 3) || *skip_spaces (p) != '\0')
    return FALSE;
  *number = (int) (after_dash != NULL ? -value : value);
  return TRUE;
}

void
rush_markdown_append (GString *out, const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    {
      /* Brackets alone are no link, and armor classes are full of them. */
      if (strchr ("\\|*_`<~", *p) != NULL || (*p == ']' && (p[1] == '(' || p[1] == ']'))
          || (*p == '&' && g_ascii_isgraph (p[1])))
        g_string_append_c (out, '\\');
      g_string_append_c (out, g_ascii_isspace (*p) ? ' ' : *p);
    }
}

char *
rush_text_shorten (const char *text, guint most)
{
  const char *start = text != NULL ? text : "";
  const char *end = start;

  for (guint i = 0; i < most && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - start), start, *end != '\0' ? "…" : "");
}

const char *
rush_text_skip_count (const char *text)
{
  const char *space = text + strspn (text, "0123456789d+");
  const char *rest = space + strspn (space, " ");

  return space > text && g_ascii_isdigit (space[-1]) && rest > space && *rest != '\0' ? rest : text;
}

char *
rush_text_read_count (const char *text)
{
  const char *name = rush_text_skip_count (text);

  return name > text ? g_strchomp (g_strndup (text, name - text)) : g_strdup ("1");
}

void
rush_text_join (GString *list, const char *separator, const char *format, ...)
{
  va_list args;

  if (list->len > 0)
    g_string_append (list, separator);
  va_start (args, format);
  g_string_append_vprintf (list, format, args);
  va_end (args);
}
