/* These steps seal a rulebook, and are private to this folder. Each stops at its first fault. */
#pragma once

#include "rules/book/rulebook.h"

/* This limits how deep views may read views, and games be based on games. */
#define RUSH_MAX_CHAIN 16

typedef struct
{
  const RushRulebook *book;
  const RushEntry *entry;

  /* These describe the fault, once there is one. */
  char *message;
  int line;

  /* This is the last replacement of a shipped entry that was consulted. Shipped entries agree with
   * each other, so if one of them fails, this is to blame. */
  const RushEntry *suspect;
} RushCheck;

/* Notes a fault at the line of @record, and returns FALSE. */
gboolean rush_check_fail (RushCheck *self, gconstpointer record, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Works like rush_rulebook_find(), and remembers a replacement as the suspect. */
gconstpointer rush_check_find (RushCheck *self, RushKind kind, const char *id);

/* These check an entry by itself. They also parse a table's cells and number its rows. */
gboolean rush_check_entry (RushCheck *self, RushEntry *entry);
gboolean rush_check_table (RushCheck *self, RushTable *table);
gboolean rush_check_cell (RushCheck *self, const RushColumn *column, RushCell *cell);
gboolean rush_check_ranges (RushCheck *self, RushTable *table);
gboolean rush_check_replacement (RushCheck *self, const RushTable *table, const RushTable *shipped);

/* Checks that everything which the entry names exists. */
gboolean rush_check_references (RushCheck *self);

/* Gives @view its rows, after the views that it reads. @done is the set of finished RushTable. */
gboolean rush_view_work_out (RushCheck *self, RushTable *view, GHashTable *done);

/* Links the cells of the user's tables that just name a monster or a table. */
void rush_rulebook_link_cells (const RushRulebook *self);
