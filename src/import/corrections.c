#include "import/corrections.h"

#include "rules/book/table-edit.h"

GPtrArray *
rush_import_copy_entries (const RushImport *self)
{
  GPtrArray *copies = rush_record_list_new ();

  RUSH_EACH (const RushEntry, entry, self->entries)
    g_ptr_array_add (copies, rush_record_copy (entry));
  return copies;
}

/* The importer makes an id from the title, and gives no two entries the same. */
static gboolean
has_same_id (gconstpointer entry, gconstpointer other)
{
  return rush_entry_kind (entry) == rush_entry_kind (other)
         && g_str_equal (RUSH_ENTRY (entry)->id, RUSH_ENTRY (other)->id);
}

static gboolean
correct (RushEntry *entry, const RushEntry *read, const RushEntry *corrected)
{
  g_autoptr (RushEntry) trial = rush_record_copy (entry);

  /* A new column cannot go together with a new row. */
  rush_record_merge (trial, read, corrected);
  if (rush_entry_kind (trial) == RUSH_KIND_TABLE && !rush_table_is_grid ((RushTable *) trial))
    return FALSE;
  return rush_record_merge (entry, read, corrected);
}

GPtrArray *
rush_import_carry_over (RushImport *self, const GPtrArray *read, const GPtrArray *corrected)
{
  GPtrArray *left = rush_record_list_new ();
  guint index;

  RUSH_EACH (const RushEntry, entry, corrected)
    {
      const RushEntry *before = read->pdata[entry_index];

      if (rush_record_equal (entry, before))
        continue;
      if (self == NULL
          || !g_ptr_array_find_with_equal_func (self->entries, before, has_same_id, &index)
          || !correct (self->entries->pdata[index], before, entry))
        g_ptr_array_add (left, rush_record_ref (entry));
    }
  return left;
}
