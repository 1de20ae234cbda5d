#include "views/cards/lists.h"

#include "base/words.h"
#include "views/cards/card-parts.h"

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

/* The words that find it, folded, with a space on both sides of each. */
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
  else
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
