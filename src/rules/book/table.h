/* Rule tables: rolled, looked up by key, or lists of named things. */
#pragma once

#include "base/dice/hit-dice.h"
#include "base/dice/range.h"
#include "rules/book/entry.h"

/* At most one of table, monster, class_id and spell is set. */
typedef struct
{
  RushRecord record;
  char *table;
  char *column;
  RushDice *die;
  char *monster;
  char *class_id;
  int level; /* 1 if left out */
  char *spell;
  RushDice *count;
  RushDice *appearing;
  RushDice *age; /* Of a dragon */
} RushLink;

typedef struct
{
  RushLink link;
  char *text;      /* NULL in an empty cell */
  GPtrArray *also; /* RushLink, from <and> */

  /* Not fields: sealing reads them from the text. */
  int number;     /* Where the whole text is a number, or a flag's yes (1); else 0 */
  RushDice *dice; /* In a dice column */
  RushHitDice hit_dice;
  gboolean links_by_itself; /* Its link was found in its text */
} RushCell;

#define RUSH_PERCENT 100
#define RUSH_MAX_COLUMNS 200

typedef enum
{
  RUSH_COLUMN_TEXT,
  RUSH_COLUMN_NUMBER,
  RUSH_COLUMN_BONUS,
  RUSH_COLUMN_DICE,
  RUSH_COLUMN_HIT_DICE,
  RUSH_COLUMN_AC,
  RUSH_COLUMN_FLAG,
} RushColumnType;

typedef struct
{
  RushRecord record;
  char *id;
  char *title;
  char *group; /* A heading over the neighbours that share it */
  RushColumnType type;
  RushDice *die;
  int out_of; /* Its figures are chances in so many; else 0 */
  gboolean hidden;
  char *formula;
  char *acs;
  int least; /* RUSH_UNSET if left out */
  int ac;    /* The descending AC that heads a column made by acs; else RUSH_UNSET */
} RushColumn;

typedef struct
{
  RushRecord record;
  RushRange on;
  char *label;
  char *id;
  char *aliases;
  char *text; /* Only as read: sealing makes it the one cell */
  GPtrArray *cells;
  GPtrArray *traits;
} RushRow;

/* In a sealed rulebook a table has a column at least, a cell in every row for each column, an
 * "on" in every row if it has a die, and, if it is a view, its columns and rows worked out. */
typedef struct
{
  RushEntry entry;
  RushDice *die;
  gboolean overlaps;
  char *key;
  char *from;
  gboolean merge;
  GPtrArray *columns;
  GPtrArray *rows;
} RushTable;

RUSH_DECLARE_RECORD (RushLink, rush_link)
RUSH_DECLARE_RECORD (RushCell, rush_cell)
RUSH_DECLARE_RECORD (RushColumn, rush_column)
RUSH_DECLARE_RECORD (RushRow, rush_row)
RUSH_DECLARE_RECORD (RushTable, rush_table)

gboolean rush_link_is_set (const RushLink *self);

/* The id of what it leads to, and in @kind what that is; NULL if it is not set. */
const char *rush_link_target (const RushLink *self, RushKind *kind);

/* For sorting an array of rows by their keys. */
int rush_rows_compare (gconstpointer a, gconstpointer b);

/* A copy to edit or to write, without what sealing worked out: a view's rows, and the links that
 * were found in the text. */
RushTable *rush_table_copy_source (const RushTable *self);

/* These take NULL for a table or row that a game lacks, and then find nothing. */

/* An index, or -1. */
int rush_table_find_column (const RushTable *self, const char *id);

/* Of the columns "level-N", the one that serves at @level; -1 below the first. */
int rush_table_level_column (const RushTable *self, int level);

const RushRow *rush_table_find_row (const RushTable *self, const char *id);

/* The first row that holds @key. For a key outside them all, the second gives the closest. */
const RushRow *rush_table_row_at (const RushTable *self, int key);
const RushRow *rush_table_row_near (const RushTable *self, int key);

/* NULL if there is no such column or the cell is empty; the number is then 0. */
const RushCell *rush_table_cell (const RushTable *self, const RushRow *row, const char *column);
int rush_table_number (const RushTable *self, const RushRow *row, const char *column);

/* The first cell, translated; and as written, which is what a campaign records. */
const char *rush_table_row_name (const RushTable *self, const RushRow *row);
const char *rush_row_written_name (const RushRow *row);

/* Whether its rows have keys, and the heading over them and one row's, as they are displayed. */
gboolean rush_table_has_key (const RushTable *self);
const char *rush_table_key_title (const RushTable *self);
char *rush_table_row_key (const RushTable *self, const RushRow *row);
