/* Builds records straight from the parser's events, with no tree in between. */
#include "storage/xml.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <string.h>

#include "base/words.h"

#define MAX_DEPTH 16

/* libxml2 gives five pointers for each attribute. */
enum
{
  ATTRIBUTE_NAME,
  ATTRIBUTE_PREFIX,
  ATTRIBUTE_URI,
  ATTRIBUTE_VALUE,
  ATTRIBUTE_END,
  ATTRIBUTE_SIZE,
};

/* An element that has been opened. */
typedef struct
{
  const char *name;
  RushRecord *record;
  gboolean only_text; /* It is just the text of @record, which is its parent's */
  const RushField *text_field;
  gsize text_start;
} OpenElement;

typedef struct
{
  const RushXmlKind *kind;
  const char *file;
  gpointer data;

  xmlParserCtxt *parser;
  const char *input;
  gsize input_left;
  int lines_skipped;

  OpenElement open[MAX_DEPTH];
  int depth;
  guint n_elements;
  GString *text; /* Of every open element, the innermost last */
  GString *value;

  RushRecord *root;
  RushFault *fault;

  gboolean in_item;
  RushRecord *item;
  RushFault *item_fault; /* Once set, the rest of the item is passed over */
} Reader;

static int
current_line (const Reader *self)
{
  return xmlSAX2GetLineNumber (self->parser) + self->lines_skipped;
}

static void fail (Reader *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Spoils the item that is being read, or else ends the reading. */
static void
fail (Reader *self, const char *format, ...)
{
  RushFault **fault = self->in_item ? &self->item_fault : &self->fault;
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  if (*fault == NULL)
    *fault = rush_fault_new (self->file, current_line (self), message);
}

static gboolean
has_failed (const Reader *self)
{
  return self->fault != NULL || self->item_fault != NULL;
}

static const RushField *
find_field (const RushRecordType *record_type, const char *name, gboolean as_element)
{
  for (const RushRecordType *part = record_type; part != NULL; part = part->base)
    for (const RushField *field = part->fields; field->name != NULL; field++)
      if (field->name[0] == name[0] && g_str_equal (field->name, name)
          && (as_element ? rush_xml_is_element (record_type, field)
                         : field->type < RUSH_FIELD_CONTENT))
        return field;
  return NULL;
}

static const char *
attribute_value (Reader *self, const xmlChar **attribute)
{
  g_string_truncate (self->value, 0);
  return g_string_append_len (self->value, (const char *) attribute[ATTRIBUTE_VALUE],
                              attribute[ATTRIBUTE_END] - attribute[ATTRIBUTE_VALUE])
      ->str;
}

/* Returns the trimmed value, which lasts until the next call, or "" if there is none. */
static const char *
find_attribute (Reader *self, const char *name, const xmlChar **attributes, int n_attributes)
{
  for (int i = 0; i < n_attributes; i++, attributes += ATTRIBUTE_SIZE)
    if (g_str_equal (attributes[ATTRIBUTE_NAME], name))
      return g_strstrip ((char *) attribute_value (self, attributes));
  return "";
}

static void
read_attributes (Reader *self, const OpenElement *open, const xmlChar **attributes,
                 int n_attributes)
{
  const RushRecordType *record_type = open->only_text ? NULL : open->record->record_type;

  for (int i = 0; i < n_attributes; i++)
    {
      const xmlChar **attribute = attributes + i * ATTRIBUTE_SIZE;
      const char *name = (const char *) attribute[ATTRIBUTE_NAME];
      const RushField *field = find_field (record_type, name, FALSE);
      g_autoptr (GError) error = NULL;

      if (attribute[ATTRIBUTE_PREFIX] != NULL
          || (open == self->open && g_str_equal (name, "format")))
        continue;
      if (field == NULL)
        fail (self, _ ("<%s> has no attribute “%s”"), open->name, name);
      else if (!rush_field_parse (field, open->record, attribute_value (self, attribute), &error))
        fail (self, "%s", error->message);
    }

  for (; record_type != NULL; record_type = record_type->base)
    for (const RushField *field = record_type->fields; field->name != NULL; field++)
      if (field->required && field->type < RUSH_FIELD_CONTENT
          && *find_attribute (self, field->name, attributes, n_attributes) == '\0')
        fail (self, _ ("<%s> needs the attribute “%s”"), open->name, field->name);
}

static void
open_root (Reader *self, OpenElement *open, const char *format)
{
  int number = self->kind->format;

  if (!g_str_equal (open->name, self->kind->root->name))
    fail (self, _ ("This file starts with <%s>, where <%s> was expected"), open->name,
          self->kind->root->name);
  else if (*format != '\0' && (!rush_text_to_int (format, &number) || number < 1))
    fail (self, _ ("“%s” is not a format number"), format);
  else if (number > self->kind->format)
    fail (self, _ ("This file has format %d, and needs a newer Rushlight"), number);
  else
    open->record = self->root = rush_record_new (self->kind->root);
}

static void
open_child (Reader *self, OpenElement *open, const OpenElement *parent)
{
  const RushField *field =
      parent->only_text ? NULL : find_field (parent->record->record_type, open->name, TRUE);
  const RushRecordType *record_type = NULL;

  if (field == NULL && parent == self->open && self->kind->item_type != NULL)
    {
      self->in_item = TRUE;
      record_type = self->kind->item_type (open->name);
    }

  if (record_type != NULL)
    open->record = self->item = rush_record_new (record_type);
  else if (field == NULL)
    fail (self, _ ("<%s> cannot hold <%s>"), parent->name, open->name);
  else if (field->type == RUSH_FIELD_LIST)
    {
      open->record = rush_record_new (field->record_type);
      g_ptr_array_add (RUSH_FIELD_VALUE (GPtrArray *, parent->record, field), open->record);
    }
  else if (RUSH_FIELD_VALUE (gpointer, parent->record, field) != NULL)
    fail (self, _ ("<%s> can hold only one <%s>"), parent->name, open->name);
  else if (field->type == RUSH_FIELD_CHILD)
    open->record = RUSH_FIELD_VALUE (gpointer, parent->record, field) =
        rush_record_new (field->record_type);
  else
    {
      open->record = parent->record;
      open->only_text = TRUE;
      open->text_field = field;
    }
}

static void
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
          int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
          const xmlChar **attributes)
{
  Reader *self = data;
  OpenElement *open;

  if (++self->n_elements > self->kind->max_elements || self->depth >= MAX_DEPTH)
    {
      self->in_item = FALSE;
      fail (self, _ ("A file can hold %u elements, nested %d deep, at most"),
            self->kind->max_elements, MAX_DEPTH);
    }
  if (self->fault != NULL)
    return;

  open = &self->open[self->depth++];
  *open = (OpenElement){ (const char *) name, .text_start = self->text->len };
  if (has_failed (self))
    return;

  if (open == self->open)
    open_root (self, open, find_attribute (self, "format", attributes, n_attributes));
  else
    open_child (self, open, open - 1);
  if (open->record == NULL)
    return;

  if (!open->only_text)
    {
      open->record->line = current_line (self);
      open->text_field = rush_xml_text_field (open->record->record_type);
    }
  read_attributes (self, open, attributes, n_attributes);
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  Reader *self = data;
  const OpenElement *open;

  if (has_failed (self) || self->depth == 0)
    return;

  open = &self->open[self->depth - 1];
  if (open->text_field != NULL)
    g_string_append_len (self->text, (const char *) text, length);
  else
    for (int i = 0; i < length && !has_failed (self); i++)
      if (!g_ascii_isspace (text[i]))
        fail (self, _ ("<%s> cannot hold text of its own"), open->name);
}

static void
hand_over_item (Reader *self)
{
  if (!self->kind->take_item (self->item, self->item_fault, self->data))
    self->fault = g_steal_pointer (&self->item_fault);

  g_clear_pointer (&self->item, rush_record_unref);
  g_clear_pointer (&self->item_fault, rush_fault_free);
  self->in_item = FALSE;
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  Reader *self = data;
  const OpenElement *open;

  if (self->fault != NULL)
    return;

  open = &self->open[--self->depth];
  if (!has_failed (self) && self->text->len > open->text_start)
    rush_field_parse (open->text_field, open->record, self->text->str + open->text_start, NULL);
  g_string_truncate (self->text, open->text_start);

  if (self->depth == 1 && self->in_item)
    hand_over_item (self);
}

/* A DOCTYPE is refused because its entities would expand, whatever the parser's options. */
static void
on_doctype (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  Reader *self = data;

  fail (self, "%s", _ ("A DOCTYPE is not allowed; remove it"));
  xmlStopParser (self->parser);
}

/* Only the first error counts, since the later ones point lines away. */
static void
on_error (void *data, const xmlError *error)
{
  Reader *self = data;
  g_autofree char *cause = NULL;

  if (error->level < XML_ERR_ERROR)
    return;

  cause = rush_text_squeeze (rush_text_clean (error->message != NULL ? error->message : ""));
  self->in_item = FALSE;
  if (error->code == XML_ERR_NAME_REQUIRED || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING)
    fail (self, _ ("Broken XML: %s (in text, write & as &amp; and < as &lt;)"), cause);
  else
    fail (self, _ ("Broken XML: %s"), cause);
}

/* After a fault the input runs dry, which ends the parse. */
static int
on_read (void *data, char *buffer, int size)
{
  Reader *self = data;
  gsize length = self->fault == NULL ? MIN ((gsize) size, self->input_left) : 0;

  if (length == 0)
    return 0;
  memcpy (buffer, self->input, length);
  self->input += length;
  self->input_left -= length;
  return (int) length;
}

/* On the last line of a file that never closes its root, any other cause would only mislead. */
static void
explain_cut (Reader *self, GBytes *bytes)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  g_autofree char *end_tag = g_strconcat ("</", self->kind->root->name, ">", NULL);
  int last_line = 1;

  for (gsize i = 0; i < size; i++)
    last_line += text[i] == '\n';
  if (self->fault->line != last_line || g_strrstr_len (text, (gssize) size, end_tag) != NULL)
    return;
  g_free (self->fault->message);
  self->fault->message = g_strdup_printf (_ ("The file is cut short: it ends before %s"), end_tag);
}

static gpointer
init_libxml (gpointer unused)
{
  xmlInitParser ();
  return NULL;
}

gpointer
rush_xml_read (const RushXmlKind *kind, GBytes *bytes, const char *file, gpointer data,
               RushFault **fault)
{
  static GOnce once = G_ONCE_INIT;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  Reader self = { kind, file, data, .text = text, .value = value };
  xmlSAXHandler handler = {
    .initialized = XML_SAX2_MAGIC,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_text,
    .ignorableWhitespace = on_text,
    .cdataBlock = on_text,
    .internalSubset = on_doctype,
    .serror = (xmlStructuredErrorFunc) on_error, /* The error is const only in newer versions */
  };

  /* XML allows nothing before its declaration, but a pasted file often has a blank line there. */
  self.input = g_bytes_get_data (bytes, &self.input_left);
  for (; self.input_left > 0 && g_ascii_isspace (*self.input); self.input_left--)
    self.lines_skipped += *self.input++ == '\n';

  g_once (&once, init_libxml, NULL);
  self.parser =
      xmlCreateIOParserCtxt (&handler, &self, on_read, NULL, &self, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions (self.parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_BIG_LINES);
  if (xmlParseDocument (self.parser) != 0 || self.root == NULL)
    {
      self.in_item = FALSE;
      fail (&self, "%s", _ ("This file is not XML"));
    }
  xmlFreeParserCtxt (self.parser);
  if (self.fault != NULL && self.root != NULL && self.depth > 0)
    explain_cut (&self, bytes);

  g_clear_pointer (&self.item, rush_record_unref);
  g_clear_pointer (&self.item_fault, rush_fault_free);
  *fault = self.fault;
  return self.root;
}
