#include "rules/tabs.h"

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
  return tab->lists != NULL ? g_str_equal (tab->lists, entry->record.record_type->name)
                            : g_strcmp0 (entry->tab, tab->entry.id) == 0;
}

/* Returns up to @most of the entries on @tab, in the order read. */
static GPtrArray *
list_entries (const RushRules *rules, const RushTab *tab, guint most)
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
compare_listed (gconstpointer a, gconstpointer b)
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

const RushTab *
rush_tab_holder (const RushRules *rules, const RushTab *tab)
{
  const RushTab *holder = rush_rulebook_find (rules->book, RUSH_KIND_TAB, tab->entry.tab);

  /* Pages go one deep. */
  return holder != NULL && holder->entry.tab == NULL ? holder : tab;
}

const char *
rush_tab_page_title (const RushTab *tab)
{
  return tab->page != NULL ? rush_entry_translate (&tab->entry, tab->page)
                           : rush_entry_title (&tab->entry);
}

char *
rush_tab_full_title (const RushRules *rules, const RushTab *tab)
{
  const RushTab *holder = rush_tab_holder (rules, tab);

  return g_strjoin (" · ", rush_entry_title (&holder->entry),
                    holder != tab ? rush_entry_title (&tab->entry) : NULL, NULL);
}

static int
compare_tabs (gconstpointer a, gconstpointer b, gpointer rules)
{
  const RushTab *one = *(const RushTab *const *) a;
  const RushTab *other = *(const RushTab *const *) b;
  const RushTab *x = rush_tab_holder (rules, one);
  const RushTab *y = rush_tab_holder (rules, other);

  if (x != y)
    return x->entry.order != y->entry.order ? rush_entries_compare (&x, &y)
                                            : strcmp (x->entry.id, y->entry.id);
  return one == x || other == y ? (other == y) - (one == x) : rush_entries_compare (a, b);
}

GPtrArray *
rush_tabs_list (const RushRules *rules)
{
  GPtrArray *tabs = g_ptr_array_new ();

  RUSH_EACH (RushTab, tab, rush_rulebook_list (rules->book, RUSH_KIND_TAB))
    if (in_force (rules, &tab->entry))
      {
        g_autoptr (GPtrArray) first = list_entries (rules, tab, 1);

        if (first->len > 0)
          g_ptr_array_add (tabs, tab);
      }
  g_ptr_array_sort_with_data (tabs, compare_tabs, (gpointer) rules);
  return tabs;
}

GPtrArray *
rush_tab_entries (const RushRules *rules, const RushTab *tab)
{
  GPtrArray *entries = list_entries (rules, tab, G_MAXUINT);

  g_ptr_array_sort (entries, tab->lists != NULL ? compare_listed : rush_entries_compare);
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
  return g_strconcat (entry->record.record_type->name, "/", entry->id, NULL);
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
