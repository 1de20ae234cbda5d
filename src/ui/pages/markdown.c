#include "ui/pages/markdown.h"

#include <string.h>

static const char inline_pattern[] = "\\\\(?<escaped>[[:punct:]])"
                                     "|`(?<code>[^`]+)`"
                                     "|\\*\\*(?<bold>.+?)\\*\\*"
                                     "|\\*(?<italic>[^*\\s][^*]*)\\*"
                                     "|!\\[[^]]*]\\([^)]*\\)"
                                     "|\\[(?<link>[^]]+)]\\((?<target>[^)]*)\\)"
                                     "|(?<escaped>[<>&])";

typedef struct
{
  GRegex *inline_syntax;
  GPtrArray *passages;
} Reader;

static char *to_markup (const GRegex *syntax, const char *text);

/* Returns the text of the named group, or NULL if it took no part in the match. The caller frees
 * it. */
static char *
fetch (const GMatchInfo *match, const char *name)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);

  return text != NULL && *text != '\0' ? g_steal_pointer (&text) : NULL;
}

static gboolean
replace_inline (const GMatchInfo *match, GString *markup, gpointer unused)
{
  static const struct
  {
    const char *group;
    const char *tag;
    gboolean literal;
  } spans[] = {
    { "escaped", "span", TRUE }, { "code", "tt", TRUE }, { "bold", "b" },
    { "italic", "i" },           { "link", "a" },
  };
  g_autofree char *target = fetch (match, "target");
  g_autofree char *href = target != NULL ? g_markup_printf_escaped (" href=\"%s\"", target) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (spans); i++)
    {
      g_autofree char *text = fetch (match, spans[i].group);
      g_autofree char *inner = NULL;

      if (text == NULL)
        continue;
      inner = spans[i].literal ? g_markup_escape_text (text, -1)
                               : to_markup (g_match_info_get_regex (match), text);
      g_string_append_printf (markup, "<%s%s>%s</%s>", spans[i].tag, href != NULL ? href : "",
                              inner, spans[i].tag);
    }
  return FALSE;
}

static char *
to_markup (const GRegex *syntax, const char *text)
{
  return g_regex_replace_eval (syntax, text, -1, 0, 0, replace_inline, NULL, NULL);
}

static void
passage_free (gpointer data)
{
  RushPassage *passage = data;

  g_strfreev (passage->parts);
  g_free (passage);
}

/* Adds a passage, which takes ownership of @parts. */
static void
add (Reader *reader, RushPassageKind kind, GStrv parts)
{
  RushPassage *passage = g_new (RushPassage, 1);

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *text = *part;

      *part = kind == RUSH_PASSAGE_CODE ? g_markup_escape_text (g_strchomp (text), -1)
                                        : to_markup (reader->inline_syntax, g_strstrip (text));
    }
  *passage = (RushPassage){ kind, parts };
  g_ptr_array_add (reader->passages, passage);
}

static void
add_text (Reader *reader, RushPassageKind kind, const char *text)
{
  add (reader, kind, g_strdupv ((char *[]){ (char *) text, NULL }));
}

static void
add_row (Reader *reader, const char *line)
{
  g_autofree char *inner = g_strndup (line + 1, strlen (line) - 2);
  GStrv cells = g_regex_split_simple ("(?<!\\\\)\\|", inner, 0, 0);

  /* In a table a bar is escaped even inside code. */
  for (char **cell = cells; *cell != NULL; cell++)
    {
      GString *text = g_string_new (*cell);

      g_string_replace (text, "\\|", "|", 0);
      g_free (*cell);
      *cell = g_string_free (text, FALSE);
    }
  add (reader, RUSH_PASSAGE_ROW, cells);
}

/* Returns the length of the bullet or number at the start of @line, or 0 if it has none. */
static gsize
marker_length (const char *line)
{
  gsize digits = strspn (line, "0123456789");

  if (g_str_has_prefix (line, "- ") || g_str_has_prefix (line, "* "))
    return 1;
  return digits > 0 && g_str_has_prefix (line + digits, ". ") ? digits + 1 : 0;
}

/* The functions below take the first line of a passage, and return the line after it. */

static char **
read_prose (Reader *reader, char **line)
{
  g_autoptr (GString) text = g_string_new (g_strstrip (*line));
  gsize marker = marker_length (*line);

  for (line++; *line != NULL; line++)
    {
      const char *next = g_strstrip (*line);

      if (*next == '\0' || *next == '|' || *next == '#' || g_str_has_prefix (next, "```")
          || marker_length (next) > 0)
        break;
      g_string_append_printf (text, " %s", next);
    }

  if (marker > 0)
    {
      g_autofree char *bullet = marker > 1 ? g_strndup (text->str, marker) : g_strdup ("•");

      add (reader, RUSH_PASSAGE_ITEM, g_strdupv ((char *[]){ bullet, text->str + marker, NULL }));
    }
  else
    add_text (reader, RUSH_PASSAGE_PARAGRAPH, text->str);
  return line;
}

static char **
read_fenced_code (Reader *reader, char **line)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (line++; *line != NULL && strstr (*line, "```") == NULL; line++)
    g_string_append_printf (text, "%s\n", *line);
  add_text (reader, RUSH_PASSAGE_CODE, text->str);
  return *line != NULL ? line + 1 : line;
}

static char **
read_indented_code (Reader *reader, char **line)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (; *line != NULL && g_str_has_prefix (*line, "    "); line++)
    g_string_append_printf (text, "%s\n", *line + strlen ("    "));
  add_text (reader, RUSH_PASSAGE_CODE, text->str);
  return line;
}

static char **
read_passage (Reader *reader, char **line)
{
  const char *text = g_strchomp (*line);
  gsize level = strspn (text, "#");

  if (g_str_has_prefix (text, "    "))
    return read_indented_code (reader, line);
  if (g_str_has_prefix (text + strspn (text, " "), "```"))
    return read_fenced_code (reader, line);

  if (text[strspn (text, "|-: ")] == '\0' || g_str_has_prefix (text, "<!--"))
    return line + 1;
  if (level > 0)
    add_text (reader, level == 1 ? RUSH_PASSAGE_TITLE : RUSH_PASSAGE_HEADING, text + level);
  else if (*text == '|')
    add_row (reader, text);
  else
    return read_prose (reader, line);
  return line + 1;
}

GPtrArray *
rush_markdown_read (const char *text)
{
  g_autoptr (GRegex) inline_syntax = g_regex_new (inline_pattern, G_REGEX_DUPNAMES, 0, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  Reader reader = { inline_syntax, g_ptr_array_new_with_free_func (passage_free) };

  for (char **line = lines; *line != NULL;)
    line = read_passage (&reader, line);
  return reader.passages;
}
