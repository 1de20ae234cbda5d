#include "ui/window/box/indexer.h"

static gpointer
build (gpointer book)
{
  return rush_index_new (book);
}

static void
wait_for_worker (RushIndexer *self)
{
  if (self->worker != NULL)
    self->index = g_thread_join (g_steal_pointer (&self->worker));
}

void
rush_indexer_prepare (RushIndexer *self, RushRulebook *book)
{
  if (book == self->book)
    return;

  rush_indexer_clear (self);
  self->book = rush_rulebook_ref (book);
  self->worker = g_thread_new ("index", build, book);
}

const RushIndex *
rush_indexer_get (RushIndexer *self, RushRulebook *book)
{
  rush_indexer_prepare (self, book);
  wait_for_worker (self);
  return self->index;
}

void
rush_indexer_clear (RushIndexer *self)
{
  wait_for_worker (self);
  g_clear_pointer (&self->index, rush_index_free);
  g_clear_pointer (&self->book, rush_rulebook_unref);
}
