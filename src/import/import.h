/* Pasted or opened text, turned into tables and monsters. docs/import.md lists the shapes. */
#pragma once

#include "rules/book/monster.h"
#include "rules/book/table.h"

/* Check a file's size against this before reading it. */
#define RUSH_IMPORT_MAX_BYTES 16000000

typedef enum
{
  RUSH_IMPORT_ANY, /* Whichever the text looks like */
  RUSH_IMPORT_TABLES,
  RUSH_IMPORT_MONSTERS,
} RushImportKind;

/* Something that was guessed, or kept without being understood. */
typedef struct
{
  guint entry;   /* Which of the entries */
  int row;       /* Which of a table's rows, or -1 */
  char *message; /* Translated, and names the row or the monster */
} RushImportWarning;

/* The entries are as if read from a user's file: unsealed, each with an id and a title. A table has
 * its columns, and in each row a cell for every one. A row's "on" has no open end if there is a
 * die. */
typedef struct
{
  RushImportKind kind; /* Never RUSH_IMPORT_ANY */
  GPtrArray *entries;  /* RushTable or RushMonster; one at least */
  GArray *counts;      /* int, for each monster: 8 for "Ghouls (8):", or 0 if none is given */
  GPtrArray *warnings; /* RushImportWarning */
} RushImport;

/* @length may be -1. @file_name, which may be NULL, gives a title to a table that has none. */
RushImport *rush_import_new (const char *text, gssize length, RushImportKind kind,
                             const char *file_name, GError **error);
void rush_import_free (RushImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushImport, rush_import_free)
