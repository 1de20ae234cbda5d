/* This file works out what a grid's columns mean: rolls, weights, or just things to look up. */
#include <math.h>

#include "import/grid.h"

#define NO_COLUMN G_MAXUINT

typedef struct
{
  RushImport *import;
  RushGrid *grid;
  const RushGridRow *headings; /* Or NULL */
  guint first;                 /* The first row of the body */
  guint end;
  RushTable *table;
} GridReader;

static const RushGridRow *
row_at (const GridReader *self, guint index)
{
  return self->grid->rows->pdata[index];
}

static const char *
heading (const GridReader *self, guint column)
{
  return self->headings != NULL ? rush_grid_cell (self->headings, column) : "";
}

static gboolean
names_die (const char *text)
{
  g_autoptr (RushDice) die = rush_heading_read_die (text, NULL);

  return die != NULL;
}

/* A spreadsheet turns the range 1-3 into 3-Jan or 01-Mar. Both have the lesser number first. */
static gboolean
read_date (const char *text, RushRange *on)
{
  static const char months[] = "jan feb mar apr may jun jul aug sep oct nov dec";
  g_auto (GStrv) parts =
      rush_text_match (text, "^(?:(\\d\\d?)[-. ]+)?([a-z]{3})(?:[-. ]+(\\d\\d?))?$");
  g_autofree char *name = parts != NULL ? g_ascii_strdown (parts[2], -1) : NULL;
  const char *found = name != NULL ? strstr (months, name) : NULL;
  int month = found != NULL ? (int) (found - months) / 4 + 1 : 0;
  int day;

  if (found == NULL || !rush_text_to_int (*parts[1] != '\0' ? parts[1] : parts[3], &day))
    return FALSE;
  *on = (RushRange){ TRUE, MIN (day, month), MAX (day, month) };
  return TRUE;
}

/* Returns whether most cells of the body in @column are numbers or ranges. */
static gboolean
holds_keys (const GridReader *self, guint column)
{
  guint n_filled = 0;
  guint n_keys = 0;

  for (guint i = self->first; i < self->end; i++)
    {
      const char *text = rush_grid_cell (row_at (self, i), column);
      RushRange on;

      n_filled += *text != '\0' && row_at (self, i)->n_filled > 1;
      n_keys += rush_key_read_whole (text, &on) || (strlen (text) <= 6 && read_date (text, &on));
    }
  return n_keys > 0 && n_keys * 2 >= n_filled;
}

/* Sets titles above and notes below apart from the body, and finds the headings. */
static void
find_body (GridReader *self)
{
  guint n_rows = self->end = self->grid->rows->len;
  guint n_wide = 0;
  guint start = 0;
  RushRange on;

  while (self->first < n_rows
         && !rush_key_read_whole (rush_grid_cell (row_at (self, self->first), 0), &on)
         && !(self->first < 10 && read_date (rush_grid_cell (row_at (self, self->first), 0), &on)))
    n_wide += row_at (self, self->first++)->n_filled >= MAX (2, self->grid->width);

  if (self->first == n_rows || n_wide > MAX (2, n_rows - self->first) || !holds_keys (self, 0))
    {
      /* No keys, so the headings are the first row that is about as wide as the table. */
      while (start < n_rows - 1 && self->grid->width > 1
             && row_at (self, start)->n_filled <= MAX (1, (self->grid->width - 1) / 2))
        start++;
      self->first = start < n_rows - 1 ? start + 1 : MIN (1, n_rows - 1);
    }

  if (self->first > 0)
    self->headings = row_at (self, self->first - 1);
  if (self->headings != NULL && self->headings->cells->len == 1 && self->grid->width > 1)
    self->headings = NULL;
  for (guint i = 0; i + (self->headings != NULL) < self->first; i++)
    g_ptr_array_add (self->grid->preamble, rush_grid_row_to_string (row_at (self, i)));
}

static void
keep_as_note (GridReader *self, const RushGridRow *row)
{
  g_autofree char *text = rush_grid_row_to_string (row);

  rush_import_warn (self->import, NULL,
                    _ ("Line %u, “%s”, cannot be read as a row, and is kept as a note"), row->line,
                    text);
  rush_entry_add_paragraph (&self->table->entry, text);
}

/* Adds @row's cells from @start to @end, but for @n_skipped from @skipped on. */
static RushRow *
add_row (GridReader *self, const RushGridRow *row, RushRange on, guint start, guint end,
         guint skipped, guint n_skipped)
{
  RushRow *added = rush_table_builder_add_row (self->table, on, row->line);

  for (guint i = start; i < end; i++)
    if (i < skipped || i - skipped >= n_skipped)
      rush_table_builder_add_cell (added, rush_grid_cell (row, i));
  if (self->headings != NULL && self->headings->n_filled > 1 && end == self->grid->width
      && row->cells->len > self->headings->cells->len)
    rush_import_warn (self->import, added, _ ("Line %u has more cells than there are headings"),
                      row->line);
  return added;
}

static void
add_columns (GridReader *self, guint end, guint skipped, guint n_skipped)
{
  for (guint i = 0; i < end; i++)
    if (i < skipped || i - skipped >= n_skipped)
      rush_table_builder_add_column (self->table, heading (self, i));
}

/* Returns 0 if @text is not a weight. */
static double
read_weight (const char *text)
{
  g_autofree char *number = g_strdelimit (g_strdup (text), ",", '.');
  char *end = number;
  double weight = g_ascii_isdigit (*number) ? g_ascii_strtod (number, &end) : 0;

  return weight > 0 && weight <= 100000 && end[strspn (end, " %")] == '\0' ? weight : 0;
}

static guint
find_weights (const GridReader *self)
{
  guint found = NO_COLUMN;

  for (guint i = 0; i < self->grid->width; i++)
    {
      const char *title = heading (self, i);
      guint n_weights = 0;
      gboolean counts_up = self->end - self->first > 3;

      /* In a list of goods, a weight is what a thing weighs. */
      if (rush_text_matches (title, "^(cost|price|value|damage)\\b"))
        return NO_COLUMN;
      if (!rush_text_matches (title, "^(%|weights?|weighting|chance|probability|percent(age)?|odds"
                                     "|freq(uency)?)( ?\\(?%\\)?| chance)?$")
          && (self->headings != NULL
              || !g_str_has_suffix (rush_grid_cell (row_at (self, self->first), i), "%")))
        continue;

      for (guint j = self->first; j < self->end; j++)
        {
          double weight = read_weight (rush_grid_cell (row_at (self, j), i));

          n_weights += weight > 0;
          counts_up &= weight == j - self->first + 1;
        }
      if (n_weights * 4 >= (self->end - self->first) * 3 && !(counts_up && *title == '%'))
        found = i;
    }
  return found;
}

static void
read_weighted (GridReader *self, guint column)
{
  double scale = 1;
  int sum = 0;

  for (guint i = self->first; i < self->end; i++)
    {
      double weight = read_weight (rush_grid_cell (row_at (self, i), column));

      while (scale < 100 && fabs (weight * scale - round (weight * scale)) > 1e-6)
        scale *= 10;
    }

  add_columns (self, self->grid->width, column, 1);
  for (guint i = self->first; i < self->end; i++)
    {
      const RushGridRow *row = row_at (self, i);
      int weight = (int) round (read_weight (rush_grid_cell (row, column)) * scale);

      if (weight == sum && rush_text_is_one_of (rush_grid_cell (row, column == 0), "|total|sum|"))
        continue;
      if (weight == 0 || sum + weight > RUSH_MAX_NUMBER)
        {
          keep_as_note (self, row);
          continue;
        }
      add_row (self, row, (RushRange){ TRUE, sum + 1, sum + weight }, 0, self->grid->width, column,
               1);
      sum += weight;
    }

  g_clear_pointer (&self->table->die, rush_dice_unref);
  if (strchr (heading (self, column), '%') != NULL && sum != 100 * scale)
    rush_import_warn (self->import, NULL,
                      _ ("The chances add up to %g, not 100, so they are taken as weights"),
                      sum / scale);
}

/* Returns the width of one of the groups of columns that a long table was folded into. */
static guint
find_fold (const GridReader *self)
{
  guint width = self->grid->width;
  RushRange last = { 0 };
  RushRange next;

  for (guint i = self->first; i < self->end; i++)
    rush_key_read_whole (rush_grid_cell (row_at (self, i), 0), &last);

  for (guint fold = 2; fold * 2 <= width; fold++)
    if (width % fold == 0
        && rush_key_read_whole (rush_grid_cell (row_at (self, self->first), fold), &next)
        && (self->headings != NULL ? g_str_equal (heading (self, fold), heading (self, 0))
                                   : rush_range_continues (last, next))
        && holds_keys (self, fold))
      return fold;
  return width;
}

/* A line with no key, between two rows, is the rest of the one above. */
static gboolean
continue_row (GridReader *self, const RushGridRow *row, guint start, guint end)
{
  GPtrArray *rows = self->table->rows;
  RushRow *above = rows->len > 0 ? rows->pdata[rows->len - 1] : NULL;
  gboolean wrapped = row->cells->len == 1;
  g_autofree char *key = NULL;

  if (above == NULL || above->cells->len != end - start - 1
      || row->line > (guint) above->record.line + 10
      || (wrapped ? row == row_at (self, self->end - 1) : *rush_grid_cell (row, start) != '\0'))
    return FALSE;

  RUSH_EACH (RushCell, cell, above->cells)
    if (!wrapped || cell_index + 1 == above->cells->len)
      {
        g_autoptr (GString) text = g_string_new (cell->text);

        rush_text_unwrap (text, rush_grid_cell (row, wrapped ? 0 : start + 1 + cell_index));
        rush_set_text (&cell->text, text->str);
      }
  key = rush_range_to_label (above->on);
  rush_import_warn (self->import, above, _ ("Line %u has no number, and is joined to row %s"),
                    row->line, key);
  return TRUE;
}

static gboolean
is_blank_between (const RushGridRow *row, guint start, guint end)
{
  while (start < end && *rush_grid_cell (row, start) == '\0')
    start++;
  return start == end;
}

static void
read_keyed_row (GridReader *self, const RushGridRow *row, guint start, guint end, guint key,
                guint n_keys)
{
  const char *text = rush_grid_cell (row, key);
  RushRange on;
  RushRange upper;

  if (rush_key_read_whole (text, &on))
    {
      if (n_keys == 2 && rush_key_read_whole (rush_grid_cell (row, key + 1), &upper))
        on.high = MAX (on.high, upper.high);
      add_row (self, row, on, start, end, key, n_keys);
    }
  else if (is_blank_between (row, start, end)
           || (self->headings != NULL && *text != '\0' && g_str_equal (text, heading (self, key))))
    return;
  else if (read_date (text, &on))
    rush_import_warn (self->import, add_row (self, row, on, start, end, key, n_keys),
                      _ ("Line %u: the date “%s” is taken for the range %d–%d"), row->line, text,
                      on.low, on.high);
  else if (key != start || !continue_row (self, row, start, end))
    keep_as_note (self, row);
}

static void
read_keyed (GridReader *self, guint key)
{
  g_autofree char *words = NULL;
  RushDice *die = rush_heading_read_die (heading (self, key), &words);
  guint fold = key == 0 ? find_fold (self) : self->grid->width;
  guint n_keys = 1 + rush_text_is_one_of (heading (self, key + 1), "|to|max|maximum|high|upper|");

  if (die != NULL)
    {
      g_clear_pointer (&self->table->die, rush_dice_unref);
      self->table->die = die;
      if (self->table->entry.title == NULL && !rush_heading_means_roll (words))
        rush_set_text (&self->table->entry.title, words);
    }

  add_columns (self, fold, key, n_keys);
  for (guint start = 0; start < self->grid->width; start += fold)
    for (guint i = self->first; i < self->end; i++)
      read_keyed_row (self, row_at (self, i), start, start + fold, start + key, n_keys);
}

/* Levels or scores down the side and numbers across make a matrix, not something to roll on. */
static gboolean
is_matrix (const GridReader *self)
{
  guint n_numeric = 0;

  if (self->headings == NULL || self->table->die != NULL)
    return FALSE;
  if (rush_text_matches (heading (self, 0), "\\b(levels?|lvl|hd|hit dice|score|ac|armou?r class|age"
                                            "|str|int|wis|con|dex|cha|strength|intelligence|wisdom"
                                            "|constitution|dexterity|charisma|xp|cost|price)\\b"))
    return TRUE;
  if (*heading (self, 0) != '\0' && rush_heading_means_roll (heading (self, 0)))
    return FALSE;
  for (guint i = 1; i < self->grid->width; i++)
    n_numeric += holds_keys (self, i);
  return n_numeric >= 2 && n_numeric + 1 == self->grid->width;
}

static guint
find_named_key (const GridReader *self)
{
  for (guint i = 0; i < self->grid->width; i++)
    if ((names_die (heading (self, i))
         || rush_text_is_one_of (heading (self, i), "|roll|die roll|dice roll|"))
        && holds_keys (self, i))
      return i;
  return NO_COLUMN;
}

/* Columns that each name a die, and have a cell for each of its totals, are rolled one by one. */
static gboolean
give_columns_dice (GridReader *self)
{
  for (guint pass = 0; pass < 2; pass++)
    RUSH_EACH (RushColumn, column, self->table->columns)
      {
        g_autofree char *words = NULL;
        g_autoptr (RushDice) die = rush_heading_read_die (heading (self, column_index), &words);
        guint n_filled = 0;

        for (guint i = self->first; i < self->end; i++)
          if (*rush_grid_cell (row_at (self, i), column_index) != '\0')
            n_filled = i - self->first + 1;
        if (die == NULL || rush_dice_min (die) != 1 || rush_dice_max (die) != (int) n_filled
            || rush_die_count_totals (die) != n_filled)
          return FALSE;
        if (pass == 1)
          {
            column->die = g_steal_pointer (&die);
            rush_set_text (&column->title, words);
          }
      }
  return TRUE;
}

static void
read_unkeyed (GridReader *self)
{
  RushTable *table = self->table;
  gboolean one_column = self->grid->width == 1;

  if (one_column && names_die (heading (self, 0)))
    {
      g_autofree char *words = NULL;

      g_clear_pointer (&table->die, rush_dice_unref);
      table->die = rush_heading_read_die (heading (self, 0), &words);
      rush_table_builder_add_column (table, words);
    }
  else
    {
      if (table->die != NULL && self->headings != NULL
          && rush_die_count_totals (table->die) == self->end - self->first + 1)
        {
          self->headings = NULL;
          self->first--;
        }
      add_columns (self, self->grid->width, NO_COLUMN, 0);
    }

  for (guint i = self->first; i < self->end; i++)
    add_row (self, row_at (self, i), (RushRange){ 0 }, 0, self->grid->width, NO_COLUMN, 0);

  if (one_column || (table->die != NULL && rush_die_count_totals (table->die) == table->rows->len))
    rush_table_builder_number_rows (self->import, table);
  else if (!give_columns_dice (self) && table->die != NULL)
    rush_import_warn (
        self->import, NULL,
        _ ("The title names %s, but the rows have no numbers, so this is a look-up table"),
        rush_dice_to_string (table->die));
}

gboolean
rush_read_grid (RushImport *import, RushGrid *grid, GError **error)
{
  GridReader reader = { import, grid };
  guint key;
  guint weights;

  rush_grid_drop_empty_columns (grid);
  if (grid->width > RUSH_MAX_COLUMNS)
    return rush_fail (error, RUSH_ERROR_LIMIT, _ ("A table can have %d columns at most"),
                      RUSH_MAX_COLUMNS);
  if ((gsize) grid->width * grid->rows->len > RUSH_IMPORT_MAX_CELLS)
    return rush_fail (error, RUSH_ERROR_LIMIT, _ ("An imported table can have %d cells at most"),
                      RUSH_IMPORT_MAX_CELLS);
  if (grid->rows->len == 0)
    return TRUE;

  find_body (&reader);
  reader.table = rush_table_builder_new (grid->preamble);
  if (grid->open_quote != 0)
    rush_import_warn (import, NULL, _ ("Line %u opens a quotation that is never closed"),
                      grid->open_quote);

  key = find_named_key (&reader);
  weights = key == NO_COLUMN && grid->width > 1 ? find_weights (&reader) : NO_COLUMN;
  if (key == NO_COLUMN && (weights == NO_COLUMN || (weights > 0 && *heading (&reader, 0) == '#'))
      && holds_keys (&reader, 0) && !is_matrix (&reader))
    key = 0;

  if (key != NO_COLUMN)
    read_keyed (&reader, key);
  else if (weights != NO_COLUMN)
    read_weighted (&reader, weights);
  else
    read_unkeyed (&reader);

  RUSH_EACH (const char, note, grid->notes)
    rush_entry_add_paragraph (&reader.table->entry, note + strspn (note, "# "));
  rush_table_builder_finish (import, reader.table);
  return TRUE;
}
