#include "import/export.h"

#include <string.h>

#include "base/words.h"

typedef void (*AppendCell) (GString *out, const char *text, gboolean first);

typedef struct
{
  const RushRules *rules;
  const RushTable *table;
  AppendCell append;
  const char *line_end;
  GString *out;
} Writer;

/* Returns the number of columns. */
static guint
write_headings (const Writer *self)
{
  const RushTable *table = self->table;
  guint n_columns = 0;

  if (rush_table_has_key (table))
    self->append (self->out, rush_table_key_title (table), n_columns++ == 0);
  RUSH_EACH (const RushColumn, column, table->columns)
    {
      const char *title = rush_entry_translate (&table->entry, column->title);
      g_autofree char *made = NULL;

      if (column->ac != RUSH_UNSET)
        made = rush_rules_format_ac (self->rules, column->ac);
      else if (column->die != NULL)
        made = g_strdup_printf ("%s (%s)", title, rush_dice_to_string (column->die));
      if (!column->hidden)
        self->append (self->out, made != NULL ? made : title, n_columns++ == 0);
    }
  g_string_append (self->out, self->line_end);
  return n_columns;
}

static void
write_rows (const Writer *self)
{
  const RushTable *table = self->table;
  gboolean keyed = rush_table_has_key (table);

  RUSH_EACH (const RushRow, row, table->rows)
    {
      g_autofree char *key = rush_table_row_key (table, row);
      guint n_columns = 0;

      if (keyed)
        self->append (self->out, key, n_columns++ == 0);
      RUSH_EACH (const RushColumn, column, table->columns)
        if (!column->hidden)
          {
            g_autofree char *text = rush_rules_format_cell (self->rules, table, row, column_index);

            self->append (self->out, text, n_columns++ == 0);
          }
      g_string_append (self->out, self->line_end);
    }
}

static void
append_markdown (GString *out, const char *text, gboolean first)
{
  rush_markdown_append (g_string_append (out, first ? "| " : " | "), text);
}

char *
rush_export_markdown (const RushRules *rules, const RushTable *table)
{
  Writer writer = { rules, table, append_markdown, " |\n", g_string_new ("## ") };

  rush_markdown_append (writer.out, rush_entry_title (&table->entry));
  g_string_append (writer.out, "\n\n");
  for (guint n_columns = write_headings (&writer); n_columns > 0; n_columns--)
    g_string_append (writer.out, "|---");
  g_string_append (writer.out, "|\n");
  write_rows (&writer);

  RUSH_EACH (const RushParagraph, paragraph, table->entry.paragraphs)
    if (rush_rules_allow (rules, paragraph->when))
      {
        g_autofree char *text = rush_rules_paragraph (rules, &table->entry, paragraph);

        rush_markdown_append (g_string_append_c (writer.out, '\n'), text);
        g_string_append_c (writer.out, '\n');
      }
  return g_string_free (writer.out, FALSE);
}

/* Matches text such as "1-4", "1/2", "10:30", "2.5.", "3 May" or "Oct 7". */
static gboolean
looks_like_date (const char *text)
{
  static const char *const months[] = { "january",   "february", "march",    "april",
                                        "may",       "june",     "july",     "august",
                                        "september", "october",  "november", "december" };
  g_autofree char *folded = rush_text_fold (text);
  g_auto (GStrv) words = g_strsplit (folded, " ", 5);
  guint n_numbers = 0;
  guint n_months = 0;

  for (GStrv word = words; *word != NULL; word++)
    {
      n_numbers += (*word)[strspn (*word, "0123456789")] == '\0';
      for (guint i = 0; i < G_N_ELEMENTS (months) && strlen (*word) >= 3; i++)
        n_months += g_str_has_prefix (months[i], *word);
    }

  /* No spreadsheet reads the proper dash of "1–4", or the brackets of "9 [10]", as a date's. */
  return g_str_is_ascii (text) && strpbrk (text, "[(+") == NULL && n_numbers > 0
         && n_numbers + n_months > 1 && n_numbers + n_months == g_strv_length (words);
}

static void
append_spreadsheet (GString *out, const char *text, gboolean first)
{
  int number;
  gboolean plain_number = *text != '+' && rush_text_to_int (text, &number);
  gboolean quoted = strchr (text, '"') != NULL;

  g_string_append (out, first ? "" : "\t");
  g_string_append (out, quoted ? "\"" : "");
  if (*text != '\0' && !plain_number && (strchr ("=+-@'", *text) != NULL || looks_like_date (text)))
    g_string_append_c (out, '\'');
  for (const char *p = text; *p != '\0'; p++)
    {
      if (*p == '"')
        g_string_append_c (out, '"');
      g_string_append_c (out, g_ascii_isspace (*p) ? ' ' : *p);
    }
  g_string_append (out, quoted ? "\"" : "");
}

char *
rush_export_spreadsheet (const RushRules *rules, const RushTable *table)
{
  Writer writer = { rules, table, append_spreadsheet, "\n", g_string_new (NULL) };

  write_headings (&writer);
  write_rows (&writer);
  return g_string_free (writer.out, FALSE);
}
