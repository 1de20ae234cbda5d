#include "storage/drafts.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "rules/book/monster.h"
#include "rules/book/table-edit.h"
#include "rules/error.h"
#include "storage/files.h"
#include "storage/xml.h"

#define MOST_BYTES ((gsize) 128 * 1024 * 1024)
#define MOST_ELEMENTS 4000000

/* The reader wants an id, and no real one has a slash. */
#define NO_ID "/"

typedef struct
{
  RushRecord record;
  char *text;
  GPtrArray *tables;
  GPtrArray *monsters;
} Drafts;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Drafts, rush_record_unref)

static const RushField fields[] = {
  { RUSH_FIELD ("text", VERBATIM, Drafts, text) },
  { RUSH_FIELD ("table", LIST, Drafts, tables), .shape = &rush_table_shape },
  { RUSH_FIELD ("monster", LIST, Drafts, monsters), .shape = &rush_monster_shape },
  { NULL },
};

static const RushShape shape = { "drafts", sizeof (Drafts), fields };

static char *
drafts_path (const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, NULL, TRUE);
  g_autofree char *relative = g_strdup_printf ("drafts/%s.xml", escaped);

  return rush_data_path (relative);
}

static gboolean
are_grids (const GPtrArray *tables)
{
  RUSH_EACH (const RushTable, table, tables)
    if (!rush_table_is_grid (table))
      return FALSE;
  return TRUE;
}

static Drafts *
read_whole (const char *path)
{
  static const RushXmlKind kind = { &shape, MOST_ELEMENTS };
  g_autoptr (GBytes) bytes = rush_file_read (path, MOST_BYTES, NULL);
  RushFault *fault = NULL;
  g_autoptr (Drafts) drafts =
      bytes != NULL ? rush_xml_read (&kind, bytes, path, NULL, &fault) : NULL;
  gboolean is_whole = drafts != NULL && fault == NULL && are_grids (drafts->tables);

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
                    _("Your drafts could not be read. Their file is kept as %s"), name);
}

static void
hand_over (const GPtrArray *drafts, GPtrArray *entries)
{
  RUSH_EACH (RushEntry, draft, drafts)
    {
      if (g_strcmp0 (draft->id, NO_ID) == 0)
        g_clear_pointer (&draft->id, g_free);
      g_ptr_array_add (entries, rush_record_ref (draft));
    }
}

gboolean
rush_drafts_read (const char *name, GPtrArray *entries, char **text, GError **error)
{
  g_autofree char *path = drafts_path (name);
  g_autoptr (Drafts) drafts = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  drafts = read_whole (path);
  if (drafts == NULL)
    return set_aside (path, error);

  hand_over (drafts->tables, entries);
  hand_over (drafts->monsters, entries);
  if (text != NULL)
    *text = g_steal_pointer (&drafts->text);
  return TRUE;
}

static GBytes *
to_xml (const GPtrArray *entries, const char *text)
{
  g_autoptr (Drafts) drafts = rush_record_new (&shape);
  GString *xml = g_string_new (NULL);

  rush_set_text (&drafts->text, text);
  RUSH_EACH (const RushEntry, entry, entries)
    {
      RushEntry *draft = rush_record_copy (entry);

      if (draft->id == NULL)
        draft->id = g_strdup (NO_ID);
      g_ptr_array_add (
          rush_entry_kind (entry) == RUSH_KIND_TABLE ? drafts->tables : drafts->monsters, draft);
    }
  rush_xml_write_start (xml, drafts);
  rush_xml_write_end (xml, &shape);
  return g_string_free_to_bytes (xml);
}

gboolean
rush_drafts_write (const char *name, const GPtrArray *entries, const char *text, GError **error)
{
  g_autofree char *path = drafts_path (name);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) before = NULL;

  if (entries->len == 0 && (text == NULL || *text == '\0'))
    return !g_file_test (path, G_FILE_TEST_EXISTS) || g_unlink (path) == 0
           || rush_file_fail (error, path, errno);

  bytes = to_xml (entries, text);
  before = rush_file_read (path, MOST_BYTES, NULL);
  if (before != NULL && g_bytes_equal (before, bytes))
    return TRUE;
  return rush_file_make_folder (path, error) && rush_file_write (path, bytes, error);
}
