/* This file reads each stat block's name, its fields and the prose around it. */
#include "import/stat-block.h"

#include "base/words.h"
#include "import/grid.h"

#define MAX_VALUE_BYTES 4000

/* A spreadsheet with a monster to a row is written out as stat blocks. */
static gboolean
append_roster (GString *out, const RushGrid *grid)
{
  const RushGridRow *headings = NULL;

  RUSH_EACH (const RushGridRow, row, grid->rows)
    {
      RushStat stat;
      guint seen = 0;

      RUSH_EACH (const char, cell, row->cells)
        {
          const char *label = headings != NULL ? rush_grid_cell (headings, cell_index) : NULL;

          if (rush_label_parse (cell, &stat))
            seen |= 1U << stat;
          if (label != NULL && *cell != '\0'
              && rush_text_is_one_of (label, "|name|monster|creature|"))
            g_string_append_printf (out, "\n# %s\n", cell);
          else if (label != NULL && *cell != '\0' && strlen (label) < RUSH_MAX_NAME_BYTES)
            g_string_append_printf (out, "%s: %s\n", label, cell);
        }
      if (headings == NULL && (seen & RUSH_ANCHOR_STATS) == RUSH_ANCHOR_STATS
          && !rush_text_matches (rush_grid_cell (row, 1), "^\\d"))
        headings = row;
    }
  return headings != NULL;
}

static char *
make_plain (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GPtrArray) grids = rush_grids_from_markdown (lines);
  GString *out = g_string_new (NULL);

  if (grids->len == 0)
    g_ptr_array_extend_and_steal (grids, rush_grids_from_delimited (text, TRUE));
  RUSH_EACH (const RushGrid, grid, grids)
    {
      if (grid->preamble->len > 0)
        g_string_append_printf (out, "\n%s\n",
                                (char *) grid->preamble->pdata[grid->preamble->len - 1]);
      if (!append_roster (out, grid))
        {
          g_string_truncate (out, 0);
          break;
        }
    }
  if (out->len > 0)
    return g_string_free (out, FALSE);

  for (GStrv line = lines; *line != NULL; line++)
    {
      g_autofree char *plain = rush_text_plain (*line + strspn (*line, "> "));
      gsize length = strlen (plain);

      /* A spreadsheet quotes a line that has its separator in it. */
      if (length > 1 && plain[0] == '"' && plain[length - 1] == '"')
        plain[0] = plain[length - 1] = ' ';
      if (*plain == '\0' || plain[strspn (plain, "|-:=_*,; ")] != '\0' || length == 1)
        g_string_append (out, rush_text_skip_bullet (g_strstrip (g_strdelimit (plain, "|", ' '))));
      else if (*plain == '|')
        continue;
      g_string_append_c (out, '\n');
    }
  return g_string_free (out, FALSE);
}

static char *
join_lines (const char *text, gsize start, gsize end)
{
  g_autofree char *part = g_strndup (text + start, end - start);
  g_auto (GStrv) lines = g_strsplit (part, "\n", -1);
  GString *joined = g_string_new (NULL);

  for (GStrv line = lines; *line != NULL; line++)
    rush_text_unwrap (joined, *line);
  return rush_text_squeeze (g_string_free (joined, FALSE));
}

static void
add_prose (RushStatBlock *self, const char *text, gsize start, gsize end)
{
  while (start < end)
    {
      const char *blank = g_strstr_len (text + start, (gssize) (end - start), "\n\n");
      gsize stop = blank != NULL ? (gsize) (blank - text) : end;
      g_autofree char *paragraph = join_lines (text, start, stop);
      const char *words = paragraph + strspn (paragraph, "#.;,:) ");

      rush_entry_add_paragraph (&self->monster->entry, words);
      start = stop + 2;
    }
}

static void
read_name (RushStatBlock *self, const char *text, const RushBlockPlace *block)
{
  g_autofree char *name =
      rush_text_trim (join_lines (text, block->name, block->name_end), "#:;,.\"");
  g_auto (GStrv) parts = NULL;

  if (g_str_has_suffix (name, "("))
    name[strlen (name) - 1] = '\0';
  parts = rush_text_match (
      name,
      "^(?:name:|\\d+[.)] )? *(?:(\\d{1,3}) ?x? )?(.*?)(?: *\\((\\d{1,3})\\)| x ?(\\d{1,3}))? *$");
  for (guint i = 1; parts != NULL && parts[i] != NULL; i++)
    if (i != 2 && *parts[i] != '\0')
      rush_text_to_int (parts[i], &self->extra.count);
  rush_set_text (&self->monster->entry.title,
                 parts != NULL ? rush_text_trim (parts[2], ":;,") : name);

  if (self->monster->entry.title == NULL)
    {
      self->monster->entry.title = g_strdup (_ ("Unnamed Monster"));
      rush_import_warn (self->import, NULL, _ ("Stat block %u has no name"),
                        self->import->entries->len + 1);
    }
}

void
rush_stat_block_keep (RushStatBlock *self, const char *label, const char *value)
{
  rush_text_join (self->kept, "; ", "%s %s", label, value);
}

/* Returns where a field that runs up to @end at most gives way to prose. */
static gsize
find_value_end (const char *text, const RushLabel *label, gsize end, gboolean by_line,
                gboolean last)
{
  gboolean is_prose = label->stat == RUSH_STAT_SPECIAL;
  gboolean is_list = is_prose || label->stat == RUSH_STAT_ATTACKS;
  int depth = 0;

  for (gsize i = label->value; i < end; i++)
    {
      char next = text[i + 1];

      depth += (text[i] == '(') - (text[i] == ')');
      if (depth < 0 || (text[i] == '\n' && (next == '\n' || next == '#'))
          || (i - label->value > MAX_VALUE_BYTES && (text[i] & 0xc0) != 0x80))
        return i;
      if (depth > 0)
        continue;
      if (text[i] == '\n' && g_ascii_isupper (next) && text[i - 1] != ','
          && (by_line ? last || !is_prose : text[i - 1] == '.'))
        return i;
      if (!is_list
          && ((text[i] == ';' && !(next == ' ' && g_ascii_isdigit (text[i + 2])))
              || (text[i] == '.' && g_ascii_isspace (next) && g_ascii_isupper (text[i + 2]))))
        return i;
    }
  return end;
}

static void
set_value (RushStatBlock *self, RushStat stat, const char *value)
{
  GString *plain = g_string_new (self->values[stat]);

  if (plain->len > 0)
    g_string_append (plain, "; ");
  for (const char *at = value; *at != '\0';)
    {
      const char *after_dash = stat != RUSH_STAT_SPECIAL ? rush_text_skip_dash (at) : NULL;

      g_string_append_c (plain, after_dash != NULL ? '-' : *at);
      at = after_dash != NULL ? after_dash : at + 1;
    }
  g_free (self->values[stat]);
  self->values[stat] = g_string_free (plain, FALSE);
}

static void
read_fields (RushStatBlock *self, const char *text, const GArray *labels,
             const RushBlockPlace *block, gsize end)
{
  const RushLabel *all = (const RushLabel *) labels->data;
  g_autoptr (GArray) fields = g_array_new (FALSE, FALSE, sizeof (RushLabel));
  guint n_own_lines = 0;
  guint seen = 0;

  /* A label that comes again, or in the prose below the block, is just a word. */
  for (guint i = block->first_label; i < block->end_label && fields->len < RUSH_MAX_FIELDS; i++)
    {
      const RushLabel *before =
          fields->len > 0 ? &g_array_index (fields, RushLabel, fields->len - 1) : NULL;
      gboolean own_line = all[i].start == 0 || text[all[i].start - 1] == '\n';
      gboolean colon = memchr (text + all[i].start, ':', all[i].value - all[i].start) != NULL;

      if ((seen & 1U << all[i].stat & ~RUSH_REPEATABLE_STATS) != 0
          || (before != NULL && !colon && !own_line
              && g_strstr_len (text + before->value,
                               (gssize) MIN (all[i].start - before->value, MAX_VALUE_BYTES), "\n\n")
                     != NULL)
          || (before != NULL && !colon && !own_line && before->stat == RUSH_STAT_SPECIAL
              && !g_ascii_isupper (text[all[i].start])))
        continue;
      seen |= 1U << all[i].stat;
      n_own_lines += own_line;
      g_array_append_val (fields, all[i]);
    }

  for (guint i = 0; i < fields->len; i++)
    {
      const RushLabel *label = &g_array_index (fields, RushLabel, i);
      gboolean last = i + 1 == fields->len;
      gsize limit = MAX (label->value, last ? end : label[1].start);
      gsize stop = find_value_end (text, label, limit, n_own_lines == fields->len, last);
      g_autofree char *value = join_lines (text, label->value, stop);
      g_autofree char *name = rush_text_trim (join_lines (text, label->start, label->value), ":=");

      for (gsize length = strlen (value); length > 0 && strchr (" ;,.", value[length - 1]) != NULL;)
        value[--length] = '\0';
      if (label->stat == RUSH_STAT_OTHER)
        rush_stat_block_keep (self, name, value);
      else if (*value != '\0')
        set_value (self, label->stat, value);
      add_prose (self, text, stop, limit);
    }
}

static void
read_block (RushStatBlock *self, const char *text, const GArray *labels,
            const RushBlockPlace *block, gsize end)
{
  g_autoptr (GString) kept = self->kept = g_string_new (NULL);

  self->monster = rush_record_new (&rush_monster_type);
  read_name (self, text, block);
  add_prose (self, text, block->start, block->heading);
  add_prose (self, text, MIN (block->heading + strcspn (text + block->heading, "\n"), block->name),
             block->name);
  add_prose (self, text, block->name_end,
             g_array_index (labels, RushLabel, block->first_label).start);
  read_fields (self, text, labels, block, end);

  rush_stat_block_read_numbers (self);
  rush_stat_block_read_attacks (self);
  rush_stat_block_read_specials (self);
  rush_entry_add_paragraph (&self->monster->entry, kept->str);

  g_ptr_array_add (self->import->entries, self->monster);
  g_array_append_val (self->import->extras, self->extra);
  for (guint i = 0; i < G_N_ELEMENTS (self->values); i++)
    g_free (self->values[i]);
}

gboolean
rush_read_stat_blocks (RushImport *import, const RushRules *rules, const char *source,
                       GError **error)
{
  g_autofree char *text = make_plain (source);
  g_autoptr (GArray) labels = rush_labels_find (text);
  g_autoptr (GArray) array = rush_blocks_find (text, labels);
  const RushBlockPlace *blocks = (const RushBlockPlace *) array->data;

  if (array->len == 0)
    return rush_fail (
        error, RUSH_ERROR_INVALID,
        _ ("No stat block was found. One has hit dice and an armor class, as in “Orc: "
           "HD 1; AC 6 [13]; Atk spear (1d6)”"));

  for (guint i = 0; i < array->len; i++)
    read_block (&(RushStatBlock){ import, rules }, text, labels, &blocks[i],
                i + 1 < array->len ? blocks[i + 1].start : strlen (text));
  return TRUE;
}

gboolean
rush_text_has_stat_block (const char *source)
{
  g_autofree char *start =
      g_utf8_make_valid (source, (gssize) strnlen (source, MAX_VALUE_BYTES * 2));
  g_autofree char *text = make_plain (start);
  g_autoptr (GArray) labels = rush_labels_find (text);
  g_autoptr (GArray) blocks = rush_blocks_find (text, labels);

  /* A table of encounters may have stats in its rows. */
  return blocks->len > 0 && !rush_text_matches (start, "^\\s*[[{]|(^|\\n)" RUSH_TABLE_START);
}
