/* Ranked search over a rulebook, forgiving of case, accents and one typo in a word. */
#pragma once

#include "rules/book/rules.h"

/* Immutable: it may be built on a worker and searched from any thread. */
typedef struct RushIndex RushIndex;

/* Text outside the rulebook that is searched along with it, such as the referee's notes. */
typedef struct
{
  const char *title;
  const char *text;
} RushPage;

/* A word that matched, in bytes. */
typedef struct
{
  guint start;
  guint end;
} RushMark;

/* One for each entry or page, at its best passage. Its texts are plain, and on one line. */
typedef struct
{
  const RushEntry *entry; /* Lasts as long as the index; NULL for a page */
  int page;               /* Which of the pages, or -1 */
  int row;                /* Which of a table's rows, or -1 */
  gboolean in_force;
  char *title;
  char *snippet;         /* The row or sentence that matched, or else how the entry begins */
  GArray *title_marks;   /* RushMark, in order */
  GArray *snippet_marks; /* The same */
} RushSearchHit;

/* Covers the tables, cards, monsters, spells, classes and races that are not hidden, both as
 * written and as translated. Keeps a reference to @book, which must be sealed. */
RushIndex *rush_index_new (RushRulebook *book);
void rush_index_free (RushIndex *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushIndex, rush_index_free)

/* At most @limit RushSearchHit, best first, that hold every word of @query or a word that begins
 * with it. What is not in force under @rules ranks lower. @pages may be NULL. */
GPtrArray *rush_index_search (const RushIndex *self, const RushRules *rules, const char *query,
                              const RushPage *pages, guint n_pages, guint limit);
