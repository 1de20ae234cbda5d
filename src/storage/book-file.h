/* Reads and writes one <rulebook> file, as docs/table-format.md describes it. */
#pragma once

#include "rules/book/rulebook.h"

#define RUSH_MAX_BOOK_FILE_SIZE ((gsize) 32 * 1024 * 1024)

typedef struct
{
  char *path;
  gboolean shipped;
  char *game;          /* The only game that it is for, or NULL */
  int line;            /* The line of its <rulebook> element */
  GPtrArray *entries;  /* RushEntry, owned */
  GPtrArray *left_out; /* RushEntry, owned: what could be read of the faulty entries */
  GPtrArray *faults;   /* RushFault, owned */
} RushBookFile;

/* These never fail: what goes wrong is among the faults. */
RushBookFile *rush_book_file_parse (GBytes *bytes, const char *path, gboolean shipped);
RushBookFile *rush_book_file_read (const char *path, gboolean shipped);
void rush_book_file_free (RushBookFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushBookFile, rush_book_file_free)

/* Adds the entries and faults to @book. Sealing edits them, so a file serves one book only. */
void rush_book_file_add_to (const RushBookFile *self, RushRulebook *book);

/* Appends the element of @entry, sealed or not, as a child of a file's root. */
void rush_entry_write_xml (GString *xml, const RushEntry *entry);

/* Returns a whole file that holds @entries, RushEntry that may be sealed. @game_id may be NULL. */
char *rush_entries_to_xml (const GPtrArray *entries, const char *game_id);
