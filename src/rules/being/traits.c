#include "rules/being/traits.h"

#include "rules/being/careers.h"
#include "rules/being/gear.h"
#include "rules/being/sanity.h"
#include "rules/words.h"

static gboolean
same_targets (const RushTrait *trait, const RushTrait *other)
{
  if (trait->against == NULL || other->against == NULL)
    return trait->against == other->against;
  return g_strv_equal ((const char *const *) trait->against, (const char *const *) other->against);
}

static gboolean
is_only_text (const RushTrait *trait)
{
  return g_str_equal (trait->id, "special") || g_str_equal (trait->id, "note");
}

/* A trait repeated by one source, as for a higher level, replaces the earlier one. */
static void
add_traits (GPtrArray *list, const RushRules *rules, const GPtrArray *traits, int level)
{
  guint first = list->len;

  RUSH_EACH (RushTrait, trait, traits)
    {
      if (trait->level > MAX (level, 1) || !rush_rules_allow (rules, trait->when))
        continue;
      for (guint i = list->len; i > first && !is_only_text (trait); i--)
        {
          const RushTrait *earlier = g_ptr_array_index (list, i - 1);

          if (g_str_equal (earlier->id, trait->id) && same_targets (earlier, trait))
            g_ptr_array_remove_index (list, i - 1);
        }
      g_ptr_array_add (list, trait);
    }
}

GPtrArray *
rush_being_list_curses (const RushRules *rules, const RushBeing *being)
{
  GPtrArray *curses = g_ptr_array_new ();
  const RushTable *table = being->desecration > 0 ? rush_rules_table (rules, "desecration") : NULL;
  g_auto (GStrv) alignment = NULL;

  if (table == NULL || !rush_rules_on (rules, "desecration"))
    return curses;
  alignment = g_strsplit (being->alignment != NULL ? being->alignment : "neutral", "-", 2);
  RUSH_EACH (RushRow, row, table->rows)
    {
      const RushCell *threshold = rush_table_cell (table, row, alignment[0]);

      if (threshold != NULL && being->desecration >= threshold->number)
        g_ptr_array_add (curses, row);
    }
  return curses;
}

GPtrArray *
rush_being_list_own_traits (const RushRules *rules, const RushBeing *being)
{
  GPtrArray *list = g_ptr_array_new ();
  const RushRace *race = rush_being_race (rules, being);
  int level = rush_being_level (being);

  if (being->monster != NULL)
    add_traits (list, rules, being->monster->entry.traits, level);
  if (race != NULL)
    add_traits (list, rules, race->entry.traits, level);
  RUSH_EACH (const RushCareer, career, being->careers)
    {
      const RushClass *class = rush_career_class (rules, career);

      if (class != NULL && !career->set_aside)
        add_traits (list, rules, class->entry.traits, career->level);
    }
  return list;
}

GPtrArray *
rush_being_list_traits (const RushRules *rules, const RushBeing *being)
{
  GPtrArray *list = rush_being_list_own_traits (rules, being);
  g_autoptr (GPtrArray) curses = rush_being_list_curses (rules, being);
  int level = rush_being_level (being);

  RUSH_EACH (const RushItem, item, being->items)
    {
      const RushRow *row = item->in_use ? rush_goods_find (rules, item->id).row : NULL;

      if (row != NULL && !rush_item_is_weapon (rules, item))
        add_traits (list, rules, row->traits, level);
    }
  RUSH_EACH (const RushCondition, condition, being->conditions)
    {
      const RushRow *row =
          condition->id != NULL
              ? rush_table_find_row (rush_rules_table (rules, "conditions"), condition->id)
              : NULL;

      if (row != NULL)
        add_traits (list, rules, row->traits, level);
    }
  RUSH_EACH (const RushRow, row, curses)
    add_traits (list, rules, row->traits, level);
  return list;
}

const RushTrait *
rush_being_trait (const RushRules *rules, const RushBeing *being, const char *id)
{
  g_autoptr (GPtrArray) traits = rush_being_list_traits (rules, being);

  return rush_traits_find (traits, id);
}

gboolean
rush_being_is_unconscious (const RushBeing *being)
{
  return !being->dead && being->hp <= 0;
}

gboolean
rush_being_is_bleeding (const RushBeing *being)
{
  return !being->dead && being->hp < 0 && !being->bound;
}

/* Only conditions give these, and most beings have none. */
static gboolean
condition_gives (const RushRules *rules, const RushBeing *being, const char *id)
{
  return being->conditions->len > 0 && rush_being_trait (rules, being, id) != NULL;
}

gboolean
rush_being_is_helpless (const RushRules *rules, const RushBeing *being)
{
  return rush_being_is_unconscious (being) || condition_gives (rules, being, "helpless");
}

gboolean
rush_being_is_away (const RushRules *rules, const RushBeing *being)
{
  return being->dead || being->absent || rush_sanity_is_lost (rules, being);
}

gboolean
rush_being_is_gone (const RushRules *rules, const RushBeing *being)
{
  return being->absent || rush_sanity_is_lost (rules, being)
         || condition_gives (rules, being, "gone");
}

static gboolean
is_structure (const RushBeing *being)
{
  return being->monster != NULL && rush_traits_find (being->monster->entry.traits, "inert") != NULL;
}

gboolean
rush_being_is_living (const RushBeing *being)
{
  return !being->dead && !is_structure (being)
         && (being->monster == NULL || !rush_words_has (being->monster->kinds, "undead"));
}

gboolean
rush_being_can_act (const RushRules *rules, const RushBeing *being)
{
  return !being->dead && !rush_being_is_helpless (rules, being)
         && !rush_being_is_gone (rules, being) && !is_structure (being);
}

gboolean
rush_being_is_in_fight (const RushRules *rules, const RushBeing *being)
{
  return (!being->dead || being->last_blow) && !rush_being_is_gone (rules, being);
}

int
rush_being_strength_bonus (const RushRules *rules, const RushBeing *being, const char *column)
{
  int bonus = rush_being_score_figure (rules, being, column);

  if (bonus == 0 || rush_being_trait (rules, being, "strength-bonus") != NULL)
    return bonus;
  return rush_rules_number (rules, "strength-penalty-for-all") != 0 ? MIN (bonus, 0) : 0;
}
