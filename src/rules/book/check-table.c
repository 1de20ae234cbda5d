/* This file parses and checks a table's columns and cells. */
#include "rules/book/check.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/words.h"

static gboolean
check_link (RushCheck *self, const RushLink *link)
{
  int n_targets = (link->table != NULL) + (link->monster != NULL) + (link->class_id != NULL)
                  + (link->spell != NULL);

  if (n_targets > 1)
    return rush_check_fail (self, link, _ ("A link has one target; put each further one in <and>"));
  if (link->table == NULL && link->column != NULL)
    return rush_check_fail (self, link, _ ("A link with a “column” needs a “table”"));
  return TRUE;
}

gboolean
rush_check_cell (RushCheck *self, const RushColumn *column, RushCell *cell)
{
  g_autoptr (GError) error = NULL;
  gboolean is_number;

  if (cell->text == NULL)
    return TRUE;

  is_number = rush_text_to_int (cell->text, &cell->number) && ABS (cell->number) <= RUSH_MAX_NUMBER;
  if (!is_number)
    cell->number = 0;

  switch (column->type)
    {
    case RUSH_COLUMN_TEXT:
      return TRUE;
    case RUSH_COLUMN_DICE:
      g_clear_pointer (&cell->dice, rush_dice_unref);
      cell->dice = rush_dice_parse (cell->text, &error);
      return cell->dice != NULL || rush_check_fail (self, cell, "%s", error->message);
    case RUSH_COLUMN_HIT_DICE:
      return rush_hit_dice_parse (cell->text, &cell->hit_dice, &error)
             || rush_check_fail (self, cell, "%s", error->message);
    case RUSH_COLUMN_FLAG:
      cell->number = g_ascii_strcasecmp (cell->text, "yes") == 0;
      return cell->number || g_ascii_strcasecmp (cell->text, "no") == 0
             || rush_check_fail (self, cell, _ ("This column holds yes or no, not “%s”"),
                                 cell->text);
    default:
      return is_number
             || rush_check_fail (self, cell, _ ("This column holds whole numbers, not “%s”"),
                                 cell->text);
    }
}

static gboolean
check_row (RushCheck *self, const RushTable *table, RushRow *row)
{
  if (row->text != NULL && row->cells->len > 0)
    return rush_check_fail (self, row, _ ("This row has text outside its cells: “%s”"), row->text);

  if (row->cells->len == 0)
    {
      RushCell *only = rush_record_new (&rush_cell_type);

      only->link.record.line = row->record.line;
      only->text = g_steal_pointer (&row->text);
      g_ptr_array_add (row->cells, only);
    }

  if (row->cells->len != table->columns->len)
    return rush_check_fail (self, row,
                            ngettext ("This row has %u cell, but the table’s columns need %u",
                                      "This row has %u cells, but the table’s columns need %u",
                                      row->cells->len),
                            row->cells->len, table->columns->len);

  RUSH_EACH (RushCell, cell, row->cells)
    {
      if (!rush_check_cell (self, table->columns->pdata[cell_index], cell)
          || !check_link (self, &cell->link))
        return FALSE;
      RUSH_EACH (const RushLink, link, cell->also)
        if (!check_link (self, link))
          return FALSE;
    }
  return TRUE;
}

static gboolean
check_rows (RushCheck *self, const RushTable *table)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  if (table->rows->len == 0)
    return rush_check_fail (self, table, _ ("A table needs a row"));

  RUSH_EACH (RushRow, row, table->rows)
    {
      if (!check_row (self, table, row))
        return FALSE;
      if (row->id != NULL && strpbrk (row->id, " \t\r\n/") != NULL)
        return rush_check_fail (self, row, _ ("The id “%s” has a space or a slash"), row->id);
      if (row->id != NULL && !g_hash_table_add (ids, row->id))
        return rush_check_fail (self, row, _ ("An earlier row has the id “%s” too"), row->id);
    }
  return TRUE;
}

/* Adds a copy of @column to @columns for each armor class of its "9 to 0". */
static gboolean
repeat_column (RushCheck *self, const RushColumn *column, GPtrArray *columns)
{
  g_auto (GStrv) ends = g_strsplit (column->acs, "to", 2);
  int first = 0;
  int last = 0;

  if (g_strv_length (ends) != 2 || !rush_text_to_int (ends[0], &first)
      || !rush_text_to_int (ends[1], &last) || ABS (first) > RUSH_MAX_COLUMNS
      || ABS (last) > RUSH_MAX_COLUMNS)
    return rush_check_fail (self, column, _ ("“%s” is not armor classes such as “9 to 0”"),
                            column->acs);

  for (int i = 0; i <= ABS (last - first); i++)
    {
      RushColumn *copy = rush_record_copy (column);

      g_clear_pointer (&copy->acs, g_free);
      g_clear_pointer (&copy->id, g_free);
      copy->ac = first < last ? first + i : first - i;
      g_ptr_array_add (columns, copy);
    }
  return TRUE;
}

static gboolean
check_columns (RushCheck *self, RushTable *table)
{
  g_autoptr (GPtrArray) columns = rush_record_list_new ();

  RUSH_EACH (RushColumn, column, table->columns)
    {
      if (table->from != NULL && column->formula == NULL)
        return rush_check_fail (self, column, _ ("A view’s column needs a formula"));
      if (table->from == NULL && column->formula != NULL)
        return rush_check_fail (self, column, _ ("A formula needs a table with “from”"));
      if (column->id != NULL && rush_table_find_column (table, column->id) != (int) column_index)
        return rush_check_fail (self, column, _ ("An earlier column has the id “%s” too"),
                                column->id);

      if (column->acs == NULL)
        g_ptr_array_add (columns, rush_record_ref (column));
      else if (!repeat_column (self, column, columns))
        return FALSE;

      if (columns->len > RUSH_MAX_COLUMNS)
        return rush_check_fail (self, column, _ ("A table can have %d columns at most"),
                                RUSH_MAX_COLUMNS);
    }

  if (columns->len == 0)
    {
      RushColumn *only = rush_record_new (&rush_column_type);

      only->title = g_strdup (table->entry.shipped ? NC_ ("tables", "Result") : _ ("Result"));
      g_ptr_array_add (columns, only);
    }

  g_ptr_array_unref (table->columns);
  table->columns = g_steal_pointer (&columns);
  return TRUE;
}

gboolean
rush_check_table (RushCheck *self, RushTable *table)
{
  if (table->from == NULL)
    return check_columns (self, table) && check_rows (self, table)
           && rush_check_ranges (self, table);

  if (table->rows->len > 0 || table->columns->len == 0)
    return rush_check_fail (self, table, _ ("A view has columns, and no rows of its own"));
  return check_columns (self, table);
}

gboolean
rush_check_replacement (RushCheck *self, const RushTable *table, const RushTable *shipped)
{
  const RushField *type = rush_record_type_find_field (&rush_column_type, "type");

  RUSH_EACH (const RushColumn, needed, shipped->columns)
    {
      int index = rush_table_find_column (table, needed->id);
      const RushColumn *column = index >= 0 ? table->columns->pdata[index] : NULL;

      if (needed->id != NULL && needed->type != RUSH_COLUMN_TEXT
          && (column == NULL || column->type != needed->type))
        return rush_check_fail (
            self, table, _ ("To replace “%s”, a table must keep <column id=\"%s\" type=\"%s\">"),
            shipped->entry.id, needed->id, type->choices[needed->type]);
    }
  return TRUE;
}
