#include "views/cards/lists.h"

#include "base/words.h"
#include "views/cards/card-parts.h"
#include "views/offer.h"

#include <glib/gi18n.h>

static void
describe_monster (GString *words, const RushMonster *monster)
{
  g_string_append_printf (words, " hd %s", _ ("HD"));
  if (monster->variants->len == 0)
    g_string_append_printf (words, " %d", rush_hit_dice_level (monster->hd));
  RUSH_EACH (const RushVariant, size, monster->variants)
    g_string_append_printf (words, " %d", rush_hit_dice_level (size->hd));
  for (guint i = 0; monster->kinds != NULL && monster->kinds[i] != NULL; i++)
    g_string_append_printf (words, " %s", monster->kinds[i]);
}

/* Returns the words that find @entry, folded, with a space on both sides of each. */
static char *
describe (const RushRules *rules, const RushEntry *entry)
{
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *folded = NULL;
  const RushSpell *spell = (const RushSpell *) entry;

  g_string_printf (words, "%s %s %s %s %s", entry->id, rush_entry_written_title (entry),
                   rush_entry_title (entry), entry->aliases != NULL ? entry->aliases : "",
                   rush_entry_translate (entry, entry->aliases));
  if (rush_entry_kind (entry) == RUSH_KIND_MONSTER)
    describe_monster (words, (const RushMonster *) entry);
  else if (rush_entry_kind (entry) == RUSH_KIND_SPELL)
    g_string_append_printf (words, " %s %s %d", rush_spell_list_title (rules, spell),
                            C_ ("spell", "Level"), spell->level);
  folded = rush_text_fold (words->str);
  return g_strconcat (" ", folded, " ", NULL);
}

static gboolean
fits (const RushRules *rules, const RushEntry *entry, GStrv query)
{
  g_autofree char *words = query[0] != NULL ? describe (rules, entry) : NULL;

  for (guint i = 0; query[i] != NULL; i++)
    {
      /* "1" is not the start of "12". */
      g_autofree char *word =
          g_strconcat (" ", query[i], g_ascii_isdigit (*query[i]) ? " " : "", NULL);

      if (strstr (words, word) == NULL)
        return FALSE;
    }
  return TRUE;
}

GPtrArray *
rush_list_filter (const RushRules *rules, const GPtrArray *entries, const char *query)
{
  g_autofree char *folded = rush_text_fold (query);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  GPtrArray *kept = g_ptr_array_new ();

  RUSH_EACH (RushEntry, entry, entries)
    if (fits (rules, entry, words))
      g_ptr_array_add (kept, entry);
  return kept;
}

static char *
describe_foe (const RushRules *rules, const RushEntry *entry)
{
  const RushMonster *monster = (const RushMonster *) entry;
  g_autofree char *hd = NULL;
  g_autofree char *ac = NULL;

  if (rush_entry_kind (entry) == RUSH_KIND_CLASS)
    return g_strdup (_ ("Class"));
  hd = rush_hit_dice_to_string (monster->variants->len > 0
                                    ? ((const RushVariant *) monster->variants->pdata[0])->hd
                                    : monster->hd);
  if (monster->ac == RUSH_UNSET)
    return g_steal_pointer (&hd);
  ac = rush_rules_format_ac (rules, monster->ac);
  return g_strdup_printf (monster->variants->len > 0 ? _ ("HD %s up · AC %s") : _ ("HD %s · AC %s"),
                          hd, ac);
}

static char *
describe_size (const RushRules *rules, const RushEntry *entry)
{
  const RushMonster *monster = (const RushMonster *) entry;
  g_autofree char *size = rush_monster_describe_hit_dice (monster);

  /* "40 hp" needs no "HD" before it. */
  if (rush_hit_dice_is_set (monster->hd) && monster->hd.count == 0 && monster->hd.divisor == 0)
    return g_steal_pointer (&size);
  return g_strdup_printf (_ ("HD %s"), size);
}

static void
add_foes (GPtrArray *offers, const RushRules *rules, const RushRulebook *book, RushKind kind,
          const char *query, char *(*describe_entry) (const RushRules *, const RushEntry *) )
{
  g_autoptr (GPtrArray) entries = rush_list_filter (rules, rush_rulebook_list (book, kind), query);

  RUSH_EACH (const RushEntry, entry, entries)
    if (!entry->hidden && rush_rules_allow (rules, entry->when))
      {
        g_autofree char *detail = describe_entry (rules, entry);
        g_autofree char *id = book == rules->book
                                  ? g_strdup (entry->id)
                                  : g_strjoin ("/", rush_rulebook_game_id (book), entry->id, NULL);

        rush_offers_add (offers, RUSH_TONE_PLAIN, rush_entry_title (entry), detail, "%s", id);
      }
}

static gboolean
begins_with (const RushOffer *offer, const char *folded)
{
  g_autofree char *label = rush_text_fold (offer->label);

  return g_str_has_prefix (label, folded);
}

/* Enter adds the first, so "gobl" lists the goblin before others of its kind. */
static int
compare_foes (gconstpointer one, gconstpointer other, gpointer folded)
{
  const RushOffer *a = *(RushOffer *const *) one;
  const RushOffer *b = *(RushOffer *const *) other;
  int order =
      *(const char *) folded != '\0' ? begins_with (b, folded) - begins_with (a, folded) : 0;

  return order != 0 ? order : g_utf8_collate (a->label, b->label);
}

GPtrArray *
rush_list_monsters (const RushRules *rules, const char *query)
{
  GPtrArray *offers = rush_record_list_new ();
  g_autofree char *folded = rush_text_fold (query);

  add_foes (offers, rules, rules->book, RUSH_KIND_MONSTER, query, describe_size);
  g_ptr_array_sort_with_data (offers, compare_foes, folded);
  return offers;
}

GPtrArray *
rush_list_foes (const RushRules *rules, const char *query)
{
  GPtrArray *offers = rush_record_list_new ();
  g_autofree char *folded = rush_text_fold (query);

  add_foes (offers, rules, rules->book, RUSH_KIND_MONSTER, query, describe_foe);
  add_foes (offers, rules, rules->book, RUSH_KIND_CLASS, query, describe_foe);
  if (offers->len == 0)
    RUSH_EACH (const RushRulebook, book, rush_rulebook_other_games (rules->book))
      add_foes (offers, rules, book, RUSH_KIND_MONSTER, query, describe_foe);
  g_ptr_array_sort_with_data (offers, compare_foes, folded);
  return offers;
}

static void
add_spell_row (RushBlock *list, const RushRules *rules, const RushSpell *spell)
{
  g_autofree char *level = g_strdup_printf ("%d", spell->level);

  rush_block_add_cell (list, rush_entry_title (&spell->entry));
  rush_block_add_cell (list, rush_spell_list_title (rules, spell));
  rush_block_add_cell (list, level);
}

RushCard *
rush_list_card (const RushRules *rules, const GPtrArray *entries)
{
  const RushHeading monsters[] = { { _ ("Monster") },
                                   { _ ("HD"), .align = RUSH_ALIGN_CENTER },
                                   { _ ("AC"), .align = RUSH_ALIGN_NUMBERS } };
  const RushHeading spells[] = { { _ ("Spell") },
                                 { _ ("Class") },
                                 { C_ ("spell", "Level"), .align = RUSH_ALIGN_NUMBERS } };
  RushCard *card = rush_card_new (NULL, NULL, NULL);
  RushBlock *list = rush_card_add (card, RUSH_BLOCK_TABLE, NULL, NULL);

  RUSH_EACH (const RushEntry, entry, entries)
    {
      gboolean is_monster = rush_entry_kind (entry) == RUSH_KIND_MONSTER;

      for (guint i = 0; entry_index == 0 && i < G_N_ELEMENTS (monsters); i++)
        rush_block_add_heading (list, is_monster ? &monsters[i] : &spells[i]);
      if (is_monster)
        rush_monster_add_row (list, rules, (const RushMonster *) entry);
      else
        add_spell_row (list, rules, (const RushSpell *) entry);
    }
  return card;
}
