#include "storage/drafts.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "rules/book/monster.h"
#include "rules/book/table-edit.h"
#include "storage/files.h"
#include "storage/xml.h"

#define MOST_BYTES ((gsize) 128 * 1024 * 1024)
#define MOST_ELEMENTS 4000000

/* The reader wants an id, and no real one has a slash. */
#define NO_ID "/"

typedef struct
{
  RushRecord record;
  char *file_name;
  char *text;
  GPtrArray *drafts;
} Drafts;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Drafts, rush_record_unref)

static const RushField invalid_text_fields[] = {
  { RUSH_FIELD ("place", INT, RushInvalidText, place) },
  { RUSH_FIELD ("field", TEXT, RushInvalidText, field) },
  { RUSH_FIELD ("text", TEXT, RushInvalidText, text) },
  { NULL },
};

const RushRecordType rush_invalid_text_type = { "slip", sizeof (RushInvalidText),
                                                invalid_text_fields };

static const RushField draft_fields[] = {
  { RUSH_FIELD ("table", CHILD, RushEntryDraft, table), .record_type = &rush_table_type },
  { RUSH_FIELD ("monster", CHILD, RushEntryDraft, monster), .record_type = &rush_monster_type },
  { RUSH_FIELD ("slip", LIST, RushEntryDraft, invalid_texts),
    .record_type = &rush_invalid_text_type },
  { NULL },
};

const RushRecordType rush_entry_draft_type = { "draft", sizeof (RushEntryDraft), draft_fields };

static const RushField fields[] = {
  { RUSH_FIELD ("from", TEXT, Drafts, file_name) },
  { RUSH_FIELD ("text", VERBATIM, Drafts, text) },
  { RUSH_FIELD ("draft", LIST, Drafts, drafts), .record_type = &rush_entry_draft_type },
  { NULL },
};

static const RushRecordType record_type = { "drafts", sizeof (Drafts), fields };

RushEntryDraft *
rush_entry_draft_new (RushEntry *entry)
{
  RushEntryDraft *self = rush_record_new (&rush_entry_draft_type);

  if (rush_entry_kind (entry) == RUSH_KIND_TABLE)
    self->table = rush_record_ref (entry);
  else
    self->monster = rush_record_ref (entry);
  return self;
}

RushEntry *
rush_entry_draft_get (const RushEntryDraft *self)
{
  return self->table != NULL ? self->table : self->monster;
}

gboolean
rush_entry_draft_check (const RushEntryDraft *self, const RushRow **row, GError **error)
{
  const RushTable *table = (const RushTable *) self->table;

  if (self->invalid_texts->len > 0)
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("Correct the marked field"));
  if (rush_entry_draft_get (self)->title == NULL)
    return rush_fail (error, RUSH_ERROR_INVALID, "%s",
                      table != NULL ? _ ("Give the table a title") : _ ("Give the monster a name"));
  if (table == NULL)
    return rush_hit_dice_is_set (((const RushMonster *) self->monster)->hd)
           || rush_fail (error, RUSH_ERROR_INVALID, _ ("Give the monster its hit dice"));

  RUSH_EACH (const RushRow, each, table->rows)
    if (table->die != NULL && !each->on.is_set)
      {
        if (row != NULL)
          *row = each;
        return rush_fail (error, RUSH_ERROR_INVALID,
                          _ ("Row %u needs a roll such as 3, 3-5 or 10+"), each_index + 1);
      }
  return TRUE;
}

static char *
drafts_path (const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, NULL, TRUE);
  g_autofree char *relative = g_strdup_printf ("drafts/%s.xml", escaped);

  return rush_data_path (relative);
}

static gboolean
can_be_edited (const GPtrArray *drafts)
{
  RUSH_EACH (const RushEntryDraft, draft, drafts)
    if ((draft->table == NULL) == (draft->monster == NULL)
        || (draft->table != NULL && !rush_table_is_grid ((const RushTable *) draft->table)))
      return FALSE;
  return TRUE;
}

static Drafts *
read_whole (const char *path)
{
  static const RushXmlKind kind = { &record_type, RUSH_TABLE_FORMAT, MOST_ELEMENTS };
  g_autoptr (GBytes) bytes = rush_file_read (path, MOST_BYTES, NULL);
  RushFault *fault = NULL;
  g_autoptr (Drafts) drafts =
      bytes != NULL ? rush_xml_read (&kind, bytes, path, NULL, &fault) : NULL;
  gboolean is_whole = drafts != NULL && fault == NULL && can_be_edited (drafts->drafts);

  g_clear_pointer (&fault, rush_fault_free);
  return is_whole ? g_steal_pointer (&drafts) : NULL;
}

static gboolean
set_aside (const char *path, GError **error)
{
  g_autofree char *kept =
      g_strdup_printf ("%s.%" G_GINT64_FORMAT, path, g_get_real_time () / G_USEC_PER_SEC);
  g_autofree char *name = g_filename_display_name (kept);

  if (g_rename (path, kept) != 0)
    return rush_file_fail (error, path, errno);
  return rush_fail (error, RUSH_ERROR_INVALID,
                    _ ("Your drafts could not be read. Their file is kept as %s"), name);
}

gboolean
rush_drafts_read (const char *name, GPtrArray *drafts, char **text, char **file_name,
                  GError **error)
{
  g_autofree char *path = drafts_path (name);
  g_autoptr (Drafts) file = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  file = read_whole (path);
  if (file == NULL)
    return set_aside (path, error);

  RUSH_EACH (RushEntryDraft, draft, file->drafts)
    {
      if (g_strcmp0 (rush_entry_draft_get (draft)->id, NO_ID) == 0)
        g_clear_pointer (&rush_entry_draft_get (draft)->id, g_free);
      g_ptr_array_add (drafts, rush_record_ref (draft));
    }
  if (text != NULL)
    *text = g_steal_pointer (&file->text);
  if (file_name != NULL)
    *file_name = g_steal_pointer (&file->file_name);
  return TRUE;
}

static GBytes *
to_xml (const GPtrArray *drafts, const char *text, const char *file_name)
{
  g_autoptr (Drafts) file = rush_record_new (&record_type);
  GString *xml = g_string_new (NULL);

  rush_set_text (&file->text, text);
  rush_set_text (&file->file_name, file_name);
  RUSH_EACH (const RushEntryDraft, draft, drafts)
    {
      RushEntryDraft *copy = rush_record_copy (draft);

      if (rush_entry_draft_get (copy)->id == NULL)
        rush_entry_draft_get (copy)->id = g_strdup (NO_ID);
      g_ptr_array_add (file->drafts, copy);
    }
  rush_xml_write_start (xml, file, RUSH_TABLE_FORMAT);
  rush_xml_write_end (xml, &record_type);
  return g_string_free_to_bytes (xml);
}

gboolean
rush_drafts_write (const char *name, const GPtrArray *drafts, const char *text,
                   const char *file_name, GError **error)
{
  g_autofree char *path = drafts_path (name);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) before = NULL;

  if (drafts->len == 0 && (text == NULL || *text == '\0'))
    return !g_file_test (path, G_FILE_TEST_EXISTS) || g_unlink (path) == 0
           || rush_file_fail (error, path, errno);

  bytes = to_xml (drafts, text, file_name);
  before = rush_file_read (path, MOST_BYTES, NULL);
  if (before != NULL && g_bytes_equal (before, bytes))
    return TRUE;
  return rush_file_make_folder (path, error) && rush_file_write (path, bytes, error);
}
