#include "rules/creature/restriction-warnings.h"

#include <glib/gi18n.h>

#include "base/language.h"
#include "base/words.h"
#include "rules/creature/breakdown.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/gear.h"
#include "rules/creature/traits.h"

#define WARNING(list, ...) g_ptr_array_add (list, g_strdup_printf (__VA_ARGS__))

int
rush_creature_level_limit (const RushRules *rules, const RushCreature *creature,
                           const char *class_id)
{
  const RushRace *race = rush_creature_race (rules, creature);
  RushAttribute attribute;
  int limit = 0;

  if (race == NULL || race->allows->len == 0)
    return RUSH_MAX_LEVEL;
  RUSH_EACH (const RushAllows, allows, race->allows)
    if (g_strcmp0 (allows->class_id, class_id) == 0
        && (!allows->alone || creature->class_levels->len == 1)
        && (!rush_attribute_parse (allows->attribute, &attribute)
            || creature->scores[attribute] >= allows->least))
      limit = MAX (limit, allows->level > 0 ? allows->level : RUSH_MAX_LEVEL);
  return limit;
}

static gboolean
is_listed (const RushRules *rules, GStrv allowed, const RushItem *item)
{
  for (GStrv word = allowed; word != NULL && *word != NULL; word++)
    if (g_strcmp0 (*word, item->id) == 0 || rush_item_trait (rules, item, *word) != NULL)
      return TRUE;
  return allowed == NULL;
}

/* Armor that is on no list passes if it is no better than some that the class may wear. */
static gboolean
may_wear (const RushRules *rules, const RushClass *class, const RushItem *item)
{
  for (GStrv id = class->armor; item->id == NULL && id != NULL && *id != NULL; id++)
    {
      RushGoods goods = rush_goods_find (rules, *id);

      if (item->armor <= rush_table_number (goods.table, goods.row, "armor"))
        return TRUE;
    }
  return is_listed (rules, class->armor, item);
}

gboolean
rush_creature_may_use (const RushRules *rules, const RushCreature *creature, const RushItem *item)
{
  gboolean is_weapon = rush_item_is_weapon (rules, item);

  if (is_weapon ? item->id == NULL : rush_item_armor (rules, item) == 0)
    return TRUE;
  RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
    {
      const RushClass *class = rush_class_level_class (rules, class_level);

      if (!class_level->set_aside
          && (class == NULL
              || (is_weapon ? is_listed (rules, class->weapons, item)
                            : may_wear (rules, class, item))))
        return TRUE;
    }
  return creature->class_levels->len == 0;
}

static void
check_score (GPtrArray *list, const RushCreature *creature, const char *title,
             const char *attribute_id, int least)
{
  RushAttribute attribute;

  if (rush_attribute_parse (attribute_id, &attribute) && creature->scores[attribute] < least)
    /* Translators: a class, an attribute and a score. */
    WARNING (list, _ ("%s needs %s %d or more"), title, rush_attribute_title (attribute), least);
}

static void
check_race (GPtrArray *list, const RushRules *rules, const RushCreature *creature,
            const RushClassLevel *class_level, const char *title)
{
  const RushRace *race = rush_creature_race (rules, creature);
  const RushRace *namesake =
      rush_rulebook_find (rules->book, RUSH_KIND_RACE, class_level->class_id);
  int limit = rush_creature_level_limit (rules, creature, class_level->class_id);

  if (race == NULL)
    return;
  if (limit == 0 || (namesake != NULL && namesake != race))
    /* Translators: a class and a race. */
    WARNING (list, _ ("The %s class is not open to the %s race"), title,
             rush_entry_title (&race->entry));
  else if (class_level->level > limit)
    /* Translators: a race, a level and a class. */
    WARNING (list, _ ("The %s race stops at level %d as %s"), rush_entry_title (&race->entry),
             limit, title);
}

static void
check_class_level (GPtrArray *list, const RushRules *rules, const RushCreature *creature,
                   const RushClassLevel *class_level)
{
  const RushClass *class = rush_class_level_class (rules, class_level);
  const char *title;

  if (class == NULL)
    {
      WARNING (list, _ ("The tables have no class “%s”"), class_level->class_id);
      return;
    }
  title = rush_entry_title (&class->entry);
  if (!rush_rules_allow (rules, class->entry.when))
    WARNING (list, _ ("The %s class is switched off"), title);
  RUSH_EACH (const RushNeeds, needs, class->needs)
    check_score (list, creature, title, needs->attribute, needs->least);
  if (creature->alignment != NULL
      && ((class->alignments != NULL && !rush_creature_is_aligned (creature, class->alignments))
          || rush_creature_is_aligned (creature, class->never)))
    /* Translators: a class and an alignment. */
    WARNING (list, _ ("%s cannot be %s"), title, rush_creature_alignment_title (rules, creature));
  if (class_level->level > rush_class_top_level (rules, class))
    WARNING (list, _ ("The %s class ends at level %d"), title, rush_class_top_level (rules, class));
  if (rush_traits_find (class->entry.traits, "hired") == NULL)
    check_race (list, rules, creature, class_level, title);
}

static gboolean
race_combines (const RushRace *race, const RushCreature *creature)
{
  RUSH_EACH (const RushCombines, combines, race->combines)
    {
      guint found = 0;

      RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
        found += rush_words_has (combines->classes, class_level->class_id);
      if (found == creature->class_levels->len && found == g_strv_length (combines->classes))
        return TRUE;
    }
  return FALSE;
}

static void
check_second_class (GPtrArray *list, const RushRules *rules, const RushCreature *creature,
                    const RushClassLevel *former)
{
  const RushTrait *dual = rush_creature_trait (rules, creature, "dual-class");
  const RushClass *first = rush_class_level_class (rules, former);
  const RushClass *second = rush_class_level_class (rules, rush_creature_class_level (creature));
  const RushTrait *shuns;

  if (first == NULL || second == NULL)
    return;
  shuns = rush_traits_find (first->entry.traits, "shuns");
  if (dual == NULL)
    WARNING (list, "%s", _ ("This race takes no second class"));
  else if (creature->class_levels->len > 2 || !rush_words_has (dual->against, first->entry.id)
           || !rush_words_has (dual->against, second->entry.id)
           || (shuns != NULL && rush_words_has (shuns->against, second->entry.id)))
    /* Translators: two classes. */
    WARNING (list, _ ("%s cannot be left for %s"), rush_entry_title (&first->entry),
             rush_entry_title (&second->entry));
  else
    for (GStrv prime = second->prime; prime != NULL && *prime != NULL; prime++)
      check_score (list, creature, _ ("A second class"), *prime, rush_trait_amount (dual, 0));
}

static void
check_arms (GPtrArray *list, const RushRules *rules, const RushCreature *creature)
{
  gboolean has_shield = FALSE;
  int weapons = 0;

  RUSH_EACH (const RushItem, item, creature->items)
    {
      weapons += item->count > 0 && rush_item_is_weapon (rules, item);
      has_shield = has_shield || (item->in_use && rush_item_trait (rules, item, "shield") != NULL);
      if (item->in_use && !rush_creature_may_use (rules, creature, item))
        WARNING (list, _ ("Not allowed to this class: %s"), rush_translate (item->name));
    }
  if (weapons > 1 && rush_creature_trait (rules, creature, "one-weapon") != NULL)
    WARNING (list, "%s", _ ("This class carries only one weapon"));
  if (has_shield && rush_creature_hands_are_full (rules, creature))
    WARNING (list, "%s", _ ("A shield does no good while both hands hold a weapon"));
  else if (has_shield && rush_creature_weapon (rules, creature) != NULL
           && rush_creature_score_value (rules, creature, "str-one-hand") != 0)
    WARNING (list, "%s", _ ("Too weak for both a weapon and a shield"));
  if (rush_creature_move (rules, creature) == 0 && creature->move == RUSH_UNSET)
    WARNING (list, "%s", _ ("Carries too much to move"));
}

GPtrArray *
rush_creature_list_restriction_warnings (const RushRules *rules, const RushCreature *creature)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (g_free);
  const RushRace *race = rush_creature_race (rules, creature);
  const RushClassLevel *former = rush_creature_former_class_level (creature);

  RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
    check_class_level (list, rules, creature, class_level);
  if (former != NULL)
    check_second_class (list, rules, creature, former);
  else if (creature->class_levels->len > 1 && race != NULL && !race_combines (race, creature))
    WARNING (list, _ ("The %s race does not combine these classes"),
             rush_entry_title (&race->entry));
  check_arms (list, rules, creature);
  return list;
}
