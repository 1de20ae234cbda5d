#include "rules/being/saves.h"

#include "rules/being/careers.h"
#include "rules/being/sanity.h"
#include "rules/being/traits.h"
#include "rules/words.h"

static const char *
category_of (const RushRules *rules, const char *hazard)
{
  const RushTable *table = hazard != NULL ? rush_rules_table (rules, "hazards") : NULL;
  const RushCell *cell = rush_table_cell (table, rush_table_find_row (table, hazard), "category");
  g_autofree char *id =
      cell != NULL && cell->text != NULL ? g_ascii_strdown (cell->text, -1) : NULL;

  return g_intern_string (id);
}

static int
save_target (const RushRules *rules, const RushBeing *being, const char *category)
{
  const RushCell *cell = NULL;

  if (being->monster != NULL && being->monster->save != RUSH_UNSET)
    return being->monster->save;
  if (category != NULL && rush_rules_is (rules, "saves", "five"))
    cell = rush_being_lowest (rules, being, category);
  if (cell == NULL)
    cell = rush_being_lowest (rules, being, "save");
  return cell != NULL ? cell->number : rush_being_monster_figure (rules, being, "save");
}

RushSaveMod *
rush_being_find_save_mod (const RushBeing *being, const char *hazard)
{
  RUSH_EACH (RushSaveMod, each, being->save_mods)
    if (g_strcmp0 (each->hazard, hazard) == 0)
      return each;
  return NULL;
}

int
rush_being_save_by_hand (const RushRules *rules, const RushBeing *being, const char *hazard)
{
  int mod = being->save_mod;

  RUSH_EACH (const RushSaveMod, each, being->save_mods)
    if (g_strcmp0 (each->hazard, hazard) == 0
        || g_strcmp0 (each->hazard, category_of (rules, hazard)) == 0)
      mod += each->mod;
  return mod;
}

RushSave
rush_being_save (const RushRules *rules, const RushBeing *being, const char *hazard)
{
  g_autoptr (GPtrArray) traits = rush_being_list_traits (rules, being);
  const char *category = category_of (rules, hazard);
  RushSave save = { save_target (rules, being, category),
                    rush_sanity_penalty (rules, being)
                        + rush_being_save_by_hand (rules, being, hazard) };

  RUSH_EACH (const RushTrait, trait, traits)
    if (g_str_equal (trait->id, "save-bonus")
        && (trait->against == NULL || (hazard != NULL && rush_words_has (trait->against, hazard))
            || (category != NULL && rush_words_has (trait->against, category))))
      save.bonus += rush_trait_bonus (trait);
  return save;
}

const char *
rush_hazard_name (const RushRules *rules, const char *hazard)
{
  const RushTable *table = rush_rules_table (rules, "hazards");
  const RushRow *row = rush_table_find_row (table, hazard);

  return row != NULL ? rush_table_row_name (table, row) : hazard;
}

int
rush_being_save_needs (const RushRules *rules, const RushBeing *being, const char *hazard)
{
  RushSave save = rush_being_save (rules, being, hazard);

  return save.target - save.bonus;
}

GPtrArray *
rush_being_list_hazards (const RushRules *rules, const RushBeing *being)
{
  const RushTable *table = rush_rules_table (rules, "hazards");
  gboolean five = rush_rules_is (rules, "saves", "five");
  GPtrArray *hazards = g_ptr_array_new ();

  if (table == NULL)
    return hazards;
  RUSH_EACH (const RushRow, row, table->rows)
    {
      const char *category = five ? category_of (rules, row->id) : NULL;

      if (row->id != NULL
          && (g_strcmp0 (category, row->id) == 0
              || (being != NULL
                  && rush_being_save_needs (rules, being, row->id)
                         != rush_being_save_needs (rules, being, category))))
        g_ptr_array_add (hazards, row->id);
    }
  return hazards;
}
