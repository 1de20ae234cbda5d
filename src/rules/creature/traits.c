#include "rules/creature/traits.h"

#include "base/words.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/gear.h"
#include "rules/creature/sanity.h"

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
rush_creature_list_curses (const RushRules *rules, const RushCreature *creature)
{
  GPtrArray *curses = g_ptr_array_new ();
  const RushTable *table =
      creature->desecration > 0 ? rush_rules_table (rules, "desecration") : NULL;
  g_auto (GStrv) alignment = NULL;

  if (table == NULL || !rush_rules_on (rules, "desecration"))
    return curses;
  alignment = g_strsplit (creature->alignment != NULL ? creature->alignment : "neutral", "-", 2);
  RUSH_EACH (RushRow, row, table->rows)
    {
      const RushCell *threshold = rush_table_cell (table, row, alignment[0]);

      if (threshold != NULL && creature->desecration >= threshold->number)
        g_ptr_array_add (curses, row);
    }
  return curses;
}

GPtrArray *
rush_creature_list_own_traits (const RushRules *rules, const RushCreature *creature)
{
  GPtrArray *list = g_ptr_array_new ();
  const RushRace *race = rush_creature_race (rules, creature);
  int level = rush_creature_level (creature);

  if (creature->monster != NULL)
    add_traits (list, rules, creature->monster->entry.traits, level);
  if (race != NULL)
    add_traits (list, rules, race->entry.traits, level);
  RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
    {
      const RushClass *class = rush_class_level_class (rules, class_level);

      if (class != NULL && !class_level->set_aside)
        add_traits (list, rules, class->entry.traits, class_level->level);
    }
  return list;
}

GPtrArray *
rush_creature_list_traits (const RushRules *rules, const RushCreature *creature)
{
  GPtrArray *list = rush_creature_list_own_traits (rules, creature);
  g_autoptr (GPtrArray) curses = rush_creature_list_curses (rules, creature);
  int level = rush_creature_level (creature);

  RUSH_EACH (const RushItem, item, creature->items)
    {
      const RushRow *row = item->in_use ? rush_goods_find (rules, item->id).row : NULL;

      if (row != NULL && !rush_item_is_weapon (rules, item))
        add_traits (list, rules, row->traits, level);
    }
  RUSH_EACH (const RushCondition, condition, creature->conditions)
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
rush_creature_trait (const RushRules *rules, const RushCreature *creature, const char *id)
{
  g_autoptr (GPtrArray) traits = rush_creature_list_traits (rules, creature);

  return rush_traits_find (traits, id);
}

gboolean
rush_creature_is_unconscious (const RushCreature *creature)
{
  return !creature->dead && creature->hp <= 0;
}

gboolean
rush_creature_is_bleeding (const RushCreature *creature)
{
  return !creature->dead && creature->hp < 0 && !creature->bound;
}

/* Looks for a trait that only conditions give, which is quick for a creature that has none. */
static gboolean
condition_gives (const RushRules *rules, const RushCreature *creature, const char *id)
{
  return creature->conditions->len > 0 && rush_creature_trait (rules, creature, id) != NULL;
}

gboolean
rush_creature_is_helpless (const RushRules *rules, const RushCreature *creature)
{
  return rush_creature_is_unconscious (creature) || condition_gives (rules, creature, "helpless");
}

gboolean
rush_creature_is_away (const RushRules *rules, const RushCreature *creature)
{
  return creature->dead || creature->absent || rush_sanity_is_lost (rules, creature);
}

gboolean
rush_creature_is_gone (const RushRules *rules, const RushCreature *creature)
{
  return creature->absent || rush_sanity_is_lost (rules, creature)
         || condition_gives (rules, creature, "gone");
}

static gboolean
is_structure (const RushCreature *creature)
{
  return creature->monster != NULL
         && rush_traits_find (creature->monster->entry.traits, "inert") != NULL;
}

gboolean
rush_creature_is_living (const RushCreature *creature)
{
  return !creature->dead && !is_structure (creature)
         && (creature->monster == NULL || !rush_words_has (creature->monster->kinds, "undead"));
}

gboolean
rush_creature_can_act (const RushRules *rules, const RushCreature *creature)
{
  return !creature->dead && !rush_creature_is_helpless (rules, creature)
         && !rush_creature_is_gone (rules, creature) && !is_structure (creature);
}

gboolean
rush_creature_is_in_fight (const RushRules *rules, const RushCreature *creature)
{
  return (!creature->dead || creature->fight.last_blow) && !rush_creature_is_gone (rules, creature);
}

int
rush_creature_strength_bonus (const RushRules *rules, const RushCreature *creature,
                              const char *column)
{
  int bonus = rush_creature_score_value (rules, creature, column);

  if (bonus == 0 || rush_creature_trait (rules, creature, "strength-bonus") != NULL)
    return bonus;
  return rush_rules_number (rules, "strength-penalty-for-all") != 0 ? MIN (bonus, 0) : 0;
}
