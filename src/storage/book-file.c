#include "storage/book-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "storage/files.h"
#include "storage/xml.h"

typedef struct
{
  RushRecord record;
  char *game;
} Root;

static const RushField root_fields[] = {
  { RUSH_FIELD ("game", TEXT, Root, game) },
  { NULL },
};

static const RushRecordType root_type = { "rulebook", sizeof (Root), root_fields };

static const RushRecordType *
entry_type (const char *name)
{
  RushKind kind;

  return rush_kind_parse (name, &kind) ? rush_kind_type (kind) : NULL;
}

static gboolean
take_entry (gpointer item, const RushFault *fault, gpointer data)
{
  RushBookFile *self = data;
  RushEntry *entry = item;

  if (fault != NULL)
    g_ptr_array_add (self->faults, rush_fault_new (fault->file, fault->line, fault->message));

  if (entry != NULL)
    {
      entry->file = g_strdup (self->path);
      entry->shipped = self->shipped;
      g_ptr_array_add (fault != NULL ? self->left_out : self->entries, rush_record_ref (entry));
    }
  return TRUE;
}

static const RushXmlKind book_kind = {
  .root = &root_type,
  .format = RUSH_TABLE_FORMAT,
  .max_elements = 1000000,
  .item_type = entry_type,
  .take_item = take_entry,
};

static RushBookFile *
book_file_new (const char *path, gboolean shipped)
{
  RushBookFile *self = g_new0 (RushBookFile, 1);

  self->path = g_strdup (path);
  self->shipped = shipped;
  self->entries = rush_record_list_new ();
  self->left_out = rush_record_list_new ();
  self->faults = g_ptr_array_new_with_free_func ((GDestroyNotify) rush_fault_free);
  return self;
}

/* In one file, a second entry with an id is a copy that was not renamed, and no replacement. */
static void
drop_duplicate_ids (RushBookFile *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) read = g_steal_pointer (&self->entries);

  self->entries = rush_record_list_new ();
  RUSH_EACH (const RushEntry, entry, read)
    if (g_hash_table_add (seen,
                          g_strconcat (entry->record.record_type->name, "/", entry->id, NULL)))
      g_ptr_array_add (self->entries, rush_record_ref (entry));
    else
      {
        g_autofree char *message =
            g_strdup_printf (_ ("An earlier <%s> in this file has the id “%s” too"),
                             entry->record.record_type->name, entry->id);

        g_ptr_array_add (self->faults, rush_fault_new (self->path, entry->record.line, message));
      }
}

RushBookFile *
rush_book_file_parse (GBytes *bytes, const char *path, gboolean shipped)
{
  RushBookFile *self = book_file_new (path, shipped);
  RushFault *fault = NULL;
  Root *root = rush_xml_read (&book_kind, bytes, path, self, &fault);

  drop_duplicate_ids (self);
  if (fault != NULL)
    g_ptr_array_add (self->faults, fault);
  if (root != NULL)
    {
      self->game = g_steal_pointer (&root->game);
      self->line = root->record.line;
      rush_record_unref (root);
    }
  return self;
}

RushBookFile *
rush_book_file_read (const char *path, gboolean shipped)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = rush_file_read (path, RUSH_MAX_BOOK_FILE_SIZE, &error);
  g_autofree char *name = NULL;
  RushBookFile *self;

  if (bytes != NULL)
    return rush_book_file_parse (bytes, path, shipped);

  /* The message starts with the file's name, which a fault shows anyway. */
  name = g_filename_display_name (path);
  self = book_file_new (path, shipped);
  g_ptr_array_add (self->faults,
                   rush_fault_new (path, 1,
                                   g_str_has_prefix (error->message, name)
                                       ? error->message + strlen (name) + strlen (": ")
                                       : error->message));
  return self;
}

void
rush_book_file_free (RushBookFile *self)
{
  g_free (self->path);
  g_free (self->game);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->left_out);
  g_ptr_array_unref (self->faults);
  g_free (self);
}

void
rush_book_file_add_to (const RushBookFile *self, RushRulebook *book)
{
  RUSH_EACH (const RushEntry, entry, self->entries)
    rush_rulebook_add (book, rush_record_ref (entry));
  RUSH_EACH (const RushEntry, entry, self->left_out)
    rush_rulebook_leave_out (book, rush_entry_kind (entry), entry->id);
  RUSH_EACH (const RushFault, fault, self->faults)
    rush_rulebook_add_fault (book, fault->file, fault->line, fault->message);
}

/* Returns a copy as a referee would write it: a row whose one cell is plain holds just the text. */
static RushTable *
simplify (const RushTable *table)
{
  RushTable *copy = rush_table_copy_source (table);

  RUSH_EACH (RushRow, row, copy->rows)
    {
      RushCell *only = row->cells->len == 1 ? row->cells->pdata[0] : NULL;

      if (only != NULL && !rush_link_is_set (&only->link) && only->also->len == 0)
        {
          rush_set_text (&row->text, only->text);
          g_ptr_array_set_size (row->cells, 0);
        }
    }
  return copy;
}

void
rush_entry_write_xml (GString *xml, const RushEntry *entry)
{
  g_autoptr (RushTable) table = NULL;

  if (rush_entry_kind (entry) == RUSH_KIND_TABLE)
    table = simplify ((const RushTable *) entry);
  rush_xml_write_item (xml, table != NULL ? &table->entry : entry);
}

char *
rush_entries_to_xml (const GPtrArray *entries, const char *game_id)
{
  Root root = { { &root_type }, (char *) game_id };
  GString *xml = g_string_new (NULL);

  rush_xml_write_start (xml, &root, RUSH_TABLE_FORMAT);
  RUSH_EACH (const RushEntry, entry, entries)
    {
      if (entry_index > 0)
        g_string_append_c (xml, '\n');
      rush_entry_write_xml (xml, entry);
    }
  rush_xml_write_end (xml, &root_type);
  return g_string_free (xml, FALSE);
}
