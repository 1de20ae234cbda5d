/* The log is a chain from its newest entry back. Entries never change, so every snapshot of a
 * campaign shares them, and a step costs the same however long the campaign has run. */
#pragma once

#include "base/record/record.h"

typedef enum
{
  RUSH_LOG_NOTE,
  RUSH_LOG_ROLL,
  RUSH_LOG_GOOD,
  RUSH_LOG_BAD,
  RUSH_LOG_WARNING,   /* Something is due, or about to run out */
  RUSH_LOG_MILESTONE, /* Worth telling in an evening's recap */
  RUSH_LOG_HEADING,   /* A new round, day or evening */
} RushLogKind;

typedef struct RushLogEntry RushLogEntry;

struct RushLogEntry
{
  RushRecord record;
  int time;
  RushLogKind kind;
  char *text;      /* Never NULL in a log */
  char *breakdown; /* How the dice fell, so that a ruling can be checked; or NULL */
  char *table;     /* With row and column, where a roll landed; or NULL */
  int row;
  int column;        /* -1 for the whole row */
  char *for_players; /* Its line in the players' recap; NULL if it is secret */

  /* On the last entry of a roll that the referee asked for by name, this is how many entries the
   * roll took. On any other it is 0. */
  int asked;

  /* Not fields. */
  RushLogEntry *previous;
  guint position; /* From 0 */
};

RUSH_DECLARE_RECORD (RushLogEntry, rush_log_entry)

/* Takes @entry, and makes it the newest of the log, which may be NULL. */
void rush_log_append (RushLogEntry **log, RushLogEntry *entry);
guint rush_log_length (const RushLogEntry *log);

/* Brings @entries, a record list with the oldest first, up to date with @log, in time that goes
 * with the difference. Returns how many of its first entries stayed. */
guint rush_log_sync (const RushLogEntry *log, GPtrArray *entries);

/* Returns up to @count of the newest entries, oldest first, in a list that does not own them. */
GPtrArray *rush_log_list_last (const RushLogEntry *log, guint count);

/* "text (working)" */
char *rush_log_entry_to_string (const RushLogEntry *self);
