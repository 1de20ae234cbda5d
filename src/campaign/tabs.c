#include "campaign/tabs.h"

/* Where the referee's own tables and cards go if they name no tab. */
#define OWN_TAB "mine"

static const RushKind card_kinds[] = { RUSH_KIND_TABLE, RUSH_KIND_CARD,    RUSH_KIND_CLASS,
                                       RUSH_KIND_RACE,  RUSH_KIND_MONSTER, RUSH_KIND_SPELL };

static gboolean
in_force (const RushRules *rules, const RushEntry *entry)
{
  return !entry->hidden && rush_rules_allow (rules, entry->when);
}

static gboolean
is_on (const RushEntry *entry, const RushTab *tab)
{
  RushKind kind;

  if (tab->lists != NULL)
    return g_str_equal (tab->lists, entry->record.shape->name);
  if (entry->tab != NULL)
    return g_str_equal (entry->tab, tab->entry.id);
  if (entry->shipped || !g_str_equal (tab->entry.id, OWN_TAB))
    return FALSE;
  kind = rush_entry_kind (entry);
  return kind == RUSH_KIND_TABLE || kind == RUSH_KIND_CARD;
}

/* Up to @most of the entries on @tab, as they were read. */
static GPtrArray *
gather (const RushRules *rules, const RushTab *tab, guint most)
{
  GPtrArray *entries = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (card_kinds); i++)
    {
      const GPtrArray *all = rush_rulebook_list (rules->book, card_kinds[i]);

      for (guint j = 0; j < all->len && entries->len < most; j++)
        if (is_on (all->pdata[j], tab) && in_force (rules, all->pdata[j]))
          g_ptr_array_add (entries, all->pdata[j]);
    }
  return entries;
}

static int
by_order (gconstpointer a, gconstpointer b)
{
  return (*(const RushEntry *const *) a)->order - (*(const RushEntry *const *) b)->order;
}

static int
by_list (gconstpointer a, gconstpointer b)
{
  const RushEntry *one = *(const RushEntry *const *) a;
  const RushEntry *other = *(const RushEntry *const *) b;

  if (rush_entry_kind (one) == RUSH_KIND_SPELL)
    {
      const RushSpell *x = (const RushSpell *) one;
      const RushSpell *y = (const RushSpell *) other;
      int lists = g_strcmp0 (x->list, y->list);

      if (lists != 0 || x->level != y->level)
        return lists != 0 ? lists : x->level - y->level;
    }
  return g_utf8_collate (rush_entry_title (one), rush_entry_title (other));
}

GPtrArray *
rush_tabs_list (const RushRules *rules)
{
  GPtrArray *tabs = g_ptr_array_new ();

  RUSH_EACH (RushTab, tab, rush_rulebook_list (rules->book, RUSH_KIND_TAB))
    if (in_force (rules, &tab->entry))
      {
        g_autoptr (GPtrArray) first = gather (rules, tab, 1);

        if (first->len > 0)
          g_ptr_array_add (tabs, tab);
      }
  g_ptr_array_sort (tabs, by_order);
  return tabs;
}

GPtrArray *
rush_tab_entries (const RushRules *rules, const RushTab *tab)
{
  GPtrArray *entries = gather (rules, tab, G_MAXUINT);

  g_ptr_array_sort (entries, tab->lists != NULL ? by_list : by_order);
  return entries;
}

const RushTab *
rush_tab_of (const RushRules *rules, const RushEntry *entry)
{
  if (!in_force (rules, entry)
      || rush_rulebook_find (rules->book, rush_entry_kind (entry), entry->id) != entry)
    return NULL;
  RUSH_EACH (const RushTab, tab, rush_rulebook_list (rules->book, RUSH_KIND_TAB))
    if (is_on (entry, tab) && in_force (rules, &tab->entry))
      return tab;
  return NULL;
}

char *
rush_entry_address (const RushEntry *entry)
{
  return g_strconcat (entry->record.shape->name, "/", entry->id, NULL);
}

const RushEntry *
rush_address_find (const RushRules *rules, const char *address)
{
  g_auto (GStrv) parts = g_strsplit (address, "/", 3);
  const RushEntry *entry;
  RushKind kind;

  if (g_strv_length (parts) < 2 || !rush_kind_parse (parts[0], &kind))
    return NULL;
  entry = rush_rulebook_find (rules->book, kind, parts[1]);
  if (entry == NULL && kind == RUSH_KIND_MONSTER)
    RUSH_EACH (const RushRulebook, other, rush_rulebook_other_games (rules->book))
      if (entry == NULL)
        entry = rush_rulebook_find (other, kind, parts[1]);
  return entry;
}
