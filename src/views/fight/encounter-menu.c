#include "views/fight/encounter-menu.h"

#include <glib/gi18n.h>

#include "base/words.h"

static void
add_levels (GPtrArray *offers, const RushRules *rules)
{
  const RushTable *table = rush_rules_table (rules, "dungeon-encounters");
  GPtrArray *levels;
  int last;

  if (table == NULL)
    return;
  levels = rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Dungeon"),
                            _ ("Roll an encounter for a dungeon level"), NULL)
               ->choices;
  last = rush_table_level_column (table, RUSH_MAX_LEVEL);
  for (int level = 1; levels->len == 0 || rush_table_level_column (table, level - 1) != last;
       level++)
    {
      g_autofree char *label = g_strdup_printf (C_ ("dungeon", "Level %d"), level);

      rush_offers_add (levels, RUSH_TONE_PLAIN, label, NULL, "encounter dungeon %d", level);
    }
}

static void
add_terrains (GPtrArray *offers, const RushRules *rules)
{
  const RushTable *table = rush_rules_table (rules, "terrains");
  GPtrArray *terrains;

  if (table == NULL)
    return;
  terrains = rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Wilderness"),
                              _ ("Roll an encounter for a terrain"), NULL)
                 ->choices;
  RUSH_EACH (const RushRow, row, table->rows)
    if (row->id != NULL && rush_table_cell (table, row, "meets") != NULL)
      rush_offers_add (terrains, RUSH_TONE_PLAIN, rush_table_row_name (table, row), NULL,
                       "encounter wilderness %s", row->id);
}

GPtrArray *
rush_encounter_menu_list (const RushCampaign *campaign)
{
  GPtrArray *offers = rush_record_list_new ();

  if (campaign->place == RUSH_PLACE_DUNGEON || campaign->place == RUSH_PLACE_WILDERNESS)
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Roll here"), _ ("Wandering monsters"),
                     "encounter here");
  add_levels (offers, &campaign->rules);
  add_terrains (offers, &campaign->rules);
  if (campaign->plans->len > 0)
    {
      RushOffer *menu = rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Prepared"),
                                         _ ("Start a prepared encounter"), NULL);

      RUSH_EACH (const RushPlan, plan, campaign->plans)
        rush_offers_add (menu->choices, RUSH_TONE_PLAIN, plan->name, NULL, "start #%d", plan->id);
    }
  return offers;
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
fold_names (const RushEntry *entry)
{
  GStrv kinds =
      rush_entry_kind (entry) == RUSH_KIND_MONSTER ? ((const RushMonster *) entry)->kinds : NULL;
  g_autofree char *sorts = kinds != NULL ? g_strjoinv (" ", kinds) : NULL;
  g_autofree char *names = g_strjoin (" ", rush_entry_title (entry), entry->id,
                                      rush_entry_translate (entry, entry->aliases), sorts, NULL);

  return rush_text_fold (names);
}

static void
add_foes (GPtrArray *offers, const RushRules *rules, const RushRulebook *book, RushKind kind,
          const char *folded)
{
  RUSH_EACH (const RushEntry, entry, rush_rulebook_list (book, kind))
    {
      g_autofree char *names = fold_names (entry);
      g_autofree char *detail = NULL;

      if (entry->hidden || !rush_rules_allow (rules, entry->when)
          || !g_str_match_string (folded, names, FALSE))
        continue;
      detail = describe_foe (rules, entry);
      if (book == rules->book)
        rush_offers_add (offers, RUSH_TONE_PLAIN, rush_entry_title (entry), detail, "%s",
                         entry->id);
      else
        rush_offers_add (offers, RUSH_TONE_PLAIN, rush_entry_title (entry), detail, "%s/%s",
                         rush_rulebook_game_id (book), entry->id);
    }
}

static gboolean
begins_with (const RushOffer *offer, const char *folded)
{
  g_autofree char *label = rush_text_fold (offer->label);

  return g_str_has_prefix (label, folded);
}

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
rush_fight_list_foes (const RushRules *rules, const char *query)
{
  GPtrArray *offers = rush_record_list_new ();
  g_autofree char *folded = rush_text_fold (query);

  add_foes (offers, rules, rules->book, RUSH_KIND_MONSTER, folded);
  add_foes (offers, rules, rules->book, RUSH_KIND_CLASS, folded);
  if (offers->len == 0)
    RUSH_EACH (const RushRulebook, book, rush_rulebook_other_games (rules->book))
      add_foes (offers, rules, book, RUSH_KIND_MONSTER, folded);
  g_ptr_array_sort_with_data (offers, compare_foes, folded);
  return offers;
}

gboolean
rush_fight_has_units (const RushRules *rules)
{
  return rush_rules_table (rules, "mass-morale") != NULL;
}
