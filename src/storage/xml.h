/* Reads and writes records as XML, driven by their tables of fields. Values are attributes, and
 * records are child elements. So is verbatim text, if its record can have other children. */
#pragma once

#include "rules/book/rulebook.h"

/* The newest formats that this program reads, and those that it writes. */
#define RUSH_TABLE_FORMAT 1
#define RUSH_CAMPAIGN_FORMAT 2

/* Describes one kind of XML file. */
typedef struct
{
  const RushRecordType *root;
  int format;
  guint max_elements;

  /* Returns the type of a child of the root that is not one of its fields, or NULL. Such a record
   * is an item: it is handed over as soon as it is read, and a fault in it spoils no other. A kind
   * without items has neither function. */
  const RushRecordType *(*item_type) (const char *name);

  /* Returns whether to read on. With a @fault, @item is incomplete, or NULL if it is unknown. */
  gboolean (*take_item) (gpointer item, const RushFault *fault, gpointer data);
} RushXmlKind;

/* Returns a new root record as far as it could be read, or NULL. If the reading stopped early, it
 * sets @fault, which the caller frees. */
gpointer rush_xml_read (const RushXmlKind *kind, GBytes *bytes, const char *file, gpointer data,
                        RushFault **fault);

/* To write a file, write its start with the root record, then each item, and then its end. */
void rush_xml_write_start (GString *xml, gconstpointer root, int format);
void rush_xml_write_item (GString *xml, gconstpointer item);
void rush_xml_write_end (GString *xml, const RushRecordType *root);

/* Returns whether @field is written as a child element of a record of that @record_type. */
gboolean rush_xml_is_element (const RushRecordType *record_type, const RushField *field);

/* Returns the field that is the element's own text, or NULL. */
const RushField *rush_xml_text_field (const RushRecordType *record_type);
