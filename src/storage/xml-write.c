#include "storage/xml.h"

#include <string.h>

#include "base/words.h"

#define LINE_WIDTH 100
#define INDENT 2

/* In place of a depth, for an element that shares its parent's line. */
#define INLINE (-1)

static gboolean
holds_records (const RushField *field)
{
  return field->type == RUSH_FIELD_CHILD || field->type == RUSH_FIELD_LIST;
}

static gboolean
is_text (const RushField *field)
{
  return field->type == RUSH_FIELD_CONTENT || field->type == RUSH_FIELD_VERBATIM;
}

gboolean
rush_xml_is_element (const RushRecordType *record_type, const RushField *field)
{
  if (field->type != RUSH_FIELD_VERBATIM)
    return holds_records (field);

  /* The indentation of other children would otherwise become part of the text. */
  for (; record_type != NULL; record_type = record_type->base)
    for (const RushField *other = record_type->fields; other->name != NULL; other++)
      if (other != field && (holds_records (other) || is_text (other)))
        return TRUE;
  return FALSE;
}

const RushField *
rush_xml_text_field (const RushRecordType *record_type)
{
  for (const RushRecordType *part = record_type; part != NULL; part = part->base)
    for (const RushField *field = part->fields; field->name != NULL; field++)
      if (is_text (field) && !rush_xml_is_element (record_type, field))
        return field;
  return NULL;
}

/* A parser turns a bare carriage return into a line feed, and white space in an attribute into
 * spaces, so those are escaped too. */
static void
write_text (GString *xml, const char *text, gboolean in_attribute)
{
  g_autofree char *clean = rush_text_clean (text);

  for (const char *p = clean; *p != '\0'; p++)
    if (*p == '&')
      g_string_append (xml, "&amp;");
    else if (*p == '<')
      g_string_append (xml, "&lt;");
    else if (*p == '>')
      g_string_append (xml, "&gt;");
    else if (*p == '"' && in_attribute)
      g_string_append (xml, "&quot;");
    else if (*p == '\r' || (in_attribute && (*p == '\n' || *p == '\t')))
      g_string_append_printf (xml, "&#%d;", *p);
    else
      g_string_append_c (xml, *p);
}

static void
start_line (GString *xml, int depth)
{
  if (depth == INLINE)
    return;
  g_string_append_c (xml, '\n');
  for (int i = 0; i < depth * INDENT; i++)
    g_string_append_c (xml, ' ');
}

static void
write_end_tag (GString *xml, const char *name)
{
  g_string_append (g_string_append (g_string_append (xml, "</"), name), ">");
}

static void
write_attributes (GString *xml, const RushRecord *record, int depth, gsize line_start)
{
  const RushField *field;

  for (guint i = 0; (field = rush_record_type_field_at (record->record_type, i)) != NULL; i++)
    {
      g_autofree char *value = NULL;

      if (holds_records (field) || is_text (field))
        continue;

      value = rush_field_to_string (field, record);
      if (value == NULL && field->required && field->type == RUSH_FIELD_INT)
        value = g_strdup_printf ("%d", field->initial);
      if (value == NULL)
        continue;

      if (depth != INLINE
          && xml->len - line_start + strlen (field->name) + strlen (value) + strlen (" =\"\"/>")
                 > LINE_WIDTH)
        {
          line_start = xml->len + 1;
          start_line (xml, depth + 2);
        }
      else
        g_string_append_c (xml, ' ');

      g_string_append (g_string_append (xml, field->name), "=\"");
      write_text (xml, value, TRUE);
      g_string_append_c (xml, '"');
    }
}

static void write_record (GString *xml, const char *name, const RushRecord *record, int depth);

static void
write_children (GString *xml, const RushRecord *record, int depth)
{
  const RushField *field;

  for (guint i = 0; (field = rush_record_type_field_at (record->record_type, i)) != NULL; i++)
    {
      gconstpointer value = NULL;

      if (rush_xml_is_element (record->record_type, field))
        value = RUSH_FIELD_VALUE (gpointer, record, field);
      if (value == NULL)
        continue;

      if (field->type == RUSH_FIELD_CHILD)
        write_record (xml, field->name, value, depth);
      else if (field->type == RUSH_FIELD_LIST)
        {
          RUSH_EACH (const RushRecord, child, (const GPtrArray *) value)
            write_record (xml, field->name, child, depth);
        }
      else
        {
          start_line (xml, depth);
          g_string_append_printf (xml, "<%s>", field->name);
          write_text (xml, value, FALSE);
          write_end_tag (xml, field->name);
        }
    }
}

/* A record that can hold text keeps its children on its own line, as a table's row does. */
static void
write_record (GString *xml, const char *name, const RushRecord *record, int depth)
{
  const RushField *text = rush_xml_text_field (record->record_type);
  gboolean one_line = text != NULL || depth == INLINE;
  gsize line_start = xml->len + 1;
  gsize content_start;

  start_line (xml, depth);
  g_string_append (g_string_append_c (xml, '<'), name);
  write_attributes (xml, record, depth, line_start);
  content_start = g_string_append_c (xml, '>')->len;

  if (text != NULL && RUSH_FIELD_VALUE (char *, record, text) != NULL)
    write_text (xml, RUSH_FIELD_VALUE (char *, record, text), FALSE);
  write_children (xml, record, one_line ? INLINE : depth + 1);

  if (xml->len == content_start)
    {
      g_string_insert_c (xml, (gssize) content_start - 1, '/');
      return;
    }
  start_line (xml, one_line ? INLINE : depth);
  write_end_tag (xml, name);
}

void
rush_xml_write_start (GString *xml, gconstpointer root, int format)
{
  const RushRecord *record = root;
  gsize line_start = g_string_append (xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")->len;

  g_string_append_printf (xml, "<%s format=\"%d\"", record->record_type->name, format);
  write_attributes (xml, record, 0, line_start);
  g_string_append_c (xml, '>');
  write_children (xml, record, 1);
}

void
rush_xml_write_item (GString *xml, gconstpointer item)
{
  const RushRecord *record = item;

  write_record (xml, record->record_type->name, record, 1);
}

void
rush_xml_write_end (GString *xml, const RushRecordType *root)
{
  g_string_append_printf (xml, "\n</%s>\n", root->name);
}
