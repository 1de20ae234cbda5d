/* This file links a cell such as "2d4 giant rats" in a user's table to the monster it names. */
#include "rules/book/check.h"

#include <string.h>

#include "base/words.h"

/* No title is longer than this, so longer cells are skipped. */
#define MAX_NAME_LENGTH 100

static void
index_kind (GHashTable *names, const RushRulebook *book, RushKind kind)
{
  const GPtrArray *entries = rush_rulebook_list (book, kind);

  RUSH_EACH (RushEntry, entry, entries)
    {
      if (entry->hidden)
        continue;

      /* The id has the plain order of a title such as "Rat, Giant". */
      if (kind == RUSH_KIND_MONSTER || entry->title == NULL)
        g_hash_table_insert (names, rush_text_fold (entry->id), entry);
      if (entry->title != NULL)
        g_hash_table_insert (names, rush_text_fold (entry->title), entry);
    }
}

static const RushEntry *
find_named (GHashTable *names, const char *text)
{
  g_autofree char *name = rush_text_fold (text);
  g_auto (GStrv) singulars = rush_text_list_singulars (name);
  const RushEntry *entry = *name != '\0' ? g_hash_table_lookup (names, name) : NULL;

  for (guint i = 0; entry == NULL && singulars[i] != NULL; i++)
    entry = g_hash_table_lookup (names, singulars[i]);
  return entry;
}

static void
link_cell (GHashTable *names, const RushTable *table, RushCell *cell)
{
  const RushEntry *target = find_named (names, cell->text);
  const char *space = strchr (cell->text, ' ');
  g_autoptr (RushDice) count = NULL;

  /* The count may have spaces of its own, as in "1d4 + 1 orcs". */
  for (; target == NULL && space != NULL; space = strchr (space + 1, ' '))
    {
      g_autofree char *front = NULL;

      if (!g_ascii_isdigit (space[-1]) || (target = find_named (names, space + 1)) == NULL)
        continue;
      front = g_strndup (cell->text, space - cell->text);
      count = rush_dice_parse (front, NULL);
      if (count == NULL || rush_dice_is_chance (count))
        return;
    }

  if (target == NULL || target == &table->entry)
    return;

  if (rush_entry_kind (target) == RUSH_KIND_MONSTER)
    cell->link.monster = g_strdup (target->id);
  else
    cell->link.table = g_strdup (target->id);
  if (cell->link.count == NULL)
    cell->link.count = g_steal_pointer (&count);
  cell->auto_linked = TRUE;
}

static void
link_table (GHashTable *names, const RushTable *table)
{
  RUSH_EACH (const RushRow, row, table->rows)
    RUSH_EACH (RushCell, cell, row->cells)
      {
        const RushColumn *column = table->columns->pdata[cell_index];

        /* A row with an id names a thing of its own, such as a weapon. */
        if (column->type == RUSH_COLUMN_TEXT && cell->text != NULL
            && (row->id == NULL || cell_index > 0) && !rush_link_is_set (&cell->link)
            && strlen (cell->text) <= MAX_NAME_LENGTH)
          link_cell (names, table, cell);
      }
}

void
rush_rulebook_link_cells (const RushRulebook *self)
{
  const GPtrArray *tables = rush_rulebook_list (self, RUSH_KIND_TABLE);
  g_autoptr (GHashTable) names = NULL;

  RUSH_EACH (const RushTable, table, tables)
    {
      if (table->entry.shipped)
        continue;

      if (names == NULL)
        {
          names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
          index_kind (names, self, RUSH_KIND_TABLE);
          index_kind (names, self, RUSH_KIND_MONSTER);
        }
      link_table (names, table);
    }
}
