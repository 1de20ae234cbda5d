/* Tables and monsters that are being worked on, kept from one run to the next. Unlike the entries
 * of the library they may be unfinished, and need no id. */
#pragma once

#include "rules/book/table.h"

/* Text that was typed for a field which cannot hold it. It waits there to be corrected. */
typedef struct
{
  RushRecord record;
  int place; /* Which of the form's fields, counted from 0 */
  char *field;
  char *text;
} RushInvalidText;

typedef struct
{
  RushRecord record;
  RushEntry *table; /* It has one of these two, unsealed */
  RushEntry *monster;
  GPtrArray *invalid_texts;
} RushEntryDraft;

RUSH_DECLARE_RECORD (RushInvalidText, rush_invalid_text)
RUSH_DECLARE_RECORD (RushEntryDraft, rush_entry_draft)

/* Refers to @entry, which is edited in place. */
RushEntryDraft *rush_entry_draft_new (RushEntry *entry);
RushEntry *rush_entry_draft_get (const RushEntryDraft *self);

/* Whether it is ready to be saved. If a row is at fault, @row, which may be NULL, is set to it. */
gboolean rush_entry_draft_check (const RushEntryDraft *self, const RushRow **row, GError **error);

/* Each @name is a file of its own. Adds its drafts to @drafts, and sets @text and @file_name, if
 * they are not NULL, to the text kept with them and the name of the file that it came from. A file
 * that cannot be read is renamed, so that the next write does not replace it. */
gboolean rush_drafts_read (const char *name, GPtrArray *drafts, char **text, char **file_name,
                           GError **error);

/* @text and @file_name may be NULL. With nothing to keep, no file is left. */
gboolean rush_drafts_write (const char *name, const GPtrArray *drafts, const char *text,
                            const char *file_name, GError **error);
