/* Keeps the search index of the rulebook in use, and builds it on a worker. */
#pragma once

#include "rules/search/search.h"

typedef struct
{
  RushRulebook *book;
  GThread *worker;
  RushIndex *index;
} RushIndexer;

/* Starts on @book's index, unless that has been done. */
void rush_indexer_prepare (RushIndexer *self, RushRulebook *book);

/* Waits for the worker, if the referee was quicker than it. */
const RushIndex *rush_indexer_get (RushIndexer *self, RushRulebook *book);

void rush_indexer_clear (RushIndexer *self);
