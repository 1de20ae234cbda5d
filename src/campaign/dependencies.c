#include "campaign/dependencies.h"

typedef struct
{
  GHashTable *by_name; /* Maps an id to a GPtrArray of the user's RushEntry that have it */
  GHashTable *needed;  /* A set of RushEntry */
  GPtrArray *unread;   /* RushEntry that are needed, and whose references are still to follow */
} Search;

static void
add_name (Search *self, char *name, RushEntry *entry)
{
  if (!g_hash_table_contains (self->by_name, name))
    g_hash_table_insert (self->by_name, name, g_ptr_array_new ());
  g_ptr_array_add (g_hash_table_lookup (self->by_name, name), entry);
}

/* An item names its table of goods by the id of its row. */
static void
index_entry (Search *self, RushEntry *entry)
{
  add_name (self, entry->id, entry);
  if (rush_entry_kind (entry) == RUSH_KIND_TABLE
      && rush_traits_find (entry->traits, "goods") != NULL)
    RUSH_EACH (const RushRow, row, ((const RushTable *) entry)->rows)
      if (row->id != NULL)
        add_name (self, row->id, entry);
}

static void
mark_needed (Search *self, RushEntry *entry)
{
  if (g_hash_table_add (self->needed, entry))
    g_ptr_array_add (self->unread, entry);
}

/* Ids stand alone, or in the likes of "table/morale", "saves=five" and a view's formula. */
static void
follow_ids (Search *self, const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, " /=|", -1);

  for (GStrv word = words; *word != NULL; word++)
    {
      const GPtrArray *entries = g_hash_table_lookup (self->by_name, *word);

      if (entries != NULL)
        RUSH_EACH (RushEntry, entry, entries)
          mark_needed (self, entry);
    }
}

/* Every text field is searched for ids, so a field that is added later is covered too. At worst the
 * campaign carries an entry that it could do without. */
static void
follow_record (Search *self, const RushRecord *record)
{
  const RushField *field;

  for (guint i = 0;
       record != NULL && (field = rush_record_type_field_at (record->record_type, i)) != NULL; i++)
    if (field->type == RUSH_FIELD_CHILD)
      follow_record (self, RUSH_FIELD_VALUE (gpointer, record, field));
    else if (field->type == RUSH_FIELD_LIST)
      {
        RUSH_EACH (const RushRecord, part, RUSH_FIELD_VALUE (GPtrArray *, record, field))
          follow_record (self, part);
      }
    else if (field->type == RUSH_FIELD_TEXT || field->type == RUSH_FIELD_WORDS)
      {
        g_autofree char *text = rush_field_to_string (field, record);

        if (text != NULL)
          follow_ids (self, text);
      }
}

/* A game that is based on no shipped game needs all its entries, as the rules read them by id. */
static gboolean
is_game_of_its_own (const RushRulebook *book)
{
  const RushGame *game = rush_rulebook_find (book, RUSH_KIND_GAME, rush_rulebook_game_id (book));

  while (game != NULL && !game->entry.shipped && !game->entry.replaces_shipped)
    game = rush_rulebook_find (book, RUSH_KIND_GAME, game->based_on);
  return game == NULL;
}

GPtrArray *
rush_campaign_list_dependencies (const RushCampaign *campaign)
{
  const RushRulebook *book = campaign->rules.book;
  g_autoptr (GHashTable) by_name =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) needed = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) unread = g_ptr_array_new ();
  g_autoptr (GPtrArray) own = g_ptr_array_new ();
  GPtrArray *entries = g_ptr_array_new ();
  Search search = { by_name, needed, unread };
  gboolean needs_all = is_game_of_its_own (book);

  for (RushKind kind = 0; kind < RUSH_N_KINDS; kind++)
    RUSH_EACH (RushEntry, entry, rush_rulebook_list (book, kind))
      if (!entry->shipped)
        {
          g_ptr_array_add (own, entry);
          index_entry (&search, entry);
          if (needs_all || rush_entry_changes_rules (entry))
            mark_needed (&search, entry);
        }
  if (own->len > 0)
    follow_record (&search, &campaign->record);
  RUSH_EACH (const RushRecord, entry, unread)
    follow_record (&search, entry);

  RUSH_EACH (RushEntry, entry, own)
    if (g_hash_table_contains (needed, entry))
      g_ptr_array_add (entries, entry);
  return entries;
}
