#include "rules/being/cautions.h"

#include <glib/gi18n.h>

#include "rules/being/careers.h"
#include "rules/being/gear.h"
#include "rules/being/traits.h"
#include "rules/being/working.h"
#include "rules/language.h"
#include "rules/words.h"

#define CAUTION(list, ...) g_ptr_array_add (list, g_strdup_printf (__VA_ARGS__))

int
rush_being_level_limit (const RushRules *rules, const RushBeing *being, const char *class_id)
{
  const RushRace *race = rush_being_race (rules, being);
  RushAttribute attribute;
  int limit = 0;

  if (race == NULL || race->allows->len == 0)
    return RUSH_MAX_LEVEL;
  RUSH_EACH (const RushAllows, allows, race->allows)
    if (g_strcmp0 (allows->class_id, class_id) == 0 && (!allows->alone || being->careers->len == 1)
        && (!rush_attribute_parse (allows->attribute, &attribute)
            || being->scores[attribute] >= allows->least))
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
rush_being_may_use (const RushRules *rules, const RushBeing *being, const RushItem *item)
{
  gboolean is_weapon = rush_item_is_weapon (rules, item);

  if (is_weapon ? item->id == NULL : rush_item_armor (rules, item) == 0)
    return TRUE;
  RUSH_EACH (const RushCareer, career, being->careers)
    {
      const RushClass *class = rush_career_class (rules, career);

      if (!career->set_aside
          && (class == NULL
              || (is_weapon ? is_listed (rules, class->weapons, item)
                            : may_wear (rules, class, item))))
        return TRUE;
    }
  return being->careers->len == 0;
}

static void
check_score (GPtrArray *list, const RushBeing *being, const char *title, const char *attribute_id,
             int least)
{
  RushAttribute attribute;

  if (rush_attribute_parse (attribute_id, &attribute) && being->scores[attribute] < least)
    /* Translators: a class, an attribute and a score. */
    CAUTION (list, _ ("%s needs %s %d or more"), title, rush_attribute_title (attribute), least);
}

static void
check_race (GPtrArray *list, const RushRules *rules, const RushBeing *being,
            const RushCareer *career, const char *title)
{
  const RushRace *race = rush_being_race (rules, being);
  const RushRace *namesake = rush_rulebook_find (rules->book, RUSH_KIND_RACE, career->class_id);
  int limit = rush_being_level_limit (rules, being, career->class_id);

  if (race == NULL)
    return;
  if (limit == 0 || (namesake != NULL && namesake != race))
    /* Translators: a class and a race. */
    CAUTION (list, _ ("The %s class is not open to the %s race"), title,
             rush_entry_title (&race->entry));
  else if (career->level > limit)
    /* Translators: a race, a level and a class. */
    CAUTION (list, _ ("The %s race stops at level %d as %s"), rush_entry_title (&race->entry),
             limit, title);
}

static void
check_career (GPtrArray *list, const RushRules *rules, const RushBeing *being,
              const RushCareer *career)
{
  const RushClass *class = rush_career_class (rules, career);
  const char *title;

  if (class == NULL)
    {
      CAUTION (list, _ ("The tables have no class “%s”"), career->class_id);
      return;
    }
  title = rush_entry_title (&class->entry);
  if (!rush_rules_allow (rules, class->entry.when))
    CAUTION (list, _ ("The %s class is switched off"), title);
  RUSH_EACH (const RushNeeds, needs, class->needs)
    check_score (list, being, title, needs->attribute, needs->least);
  if (being->alignment != NULL
      && ((class->alignments != NULL && !rush_being_is_aligned (being, class->alignments))
          || rush_being_is_aligned (being, class->never)))
    /* Translators: a class and an alignment. */
    CAUTION (list, _ ("%s cannot be %s"), title, rush_being_alignment_title (rules, being));
  if (career->level > rush_class_top_level (rules, class))
    CAUTION (list, _ ("The %s class ends at level %d"), title, rush_class_top_level (rules, class));
  if (rush_traits_find (class->entry.traits, "hired") == NULL)
    check_race (list, rules, being, career, title);
}

static gboolean
race_combines (const RushRace *race, const RushBeing *being)
{
  RUSH_EACH (const RushCombines, combines, race->combines)
    {
      guint found = 0;

      RUSH_EACH (const RushCareer, career, being->careers)
        found += rush_words_has (combines->classes, career->class_id);
      if (found == being->careers->len && found == g_strv_length (combines->classes))
        return TRUE;
    }
  return FALSE;
}

static void
check_second_class (GPtrArray *list, const RushRules *rules, const RushBeing *being,
                    const RushCareer *former)
{
  const RushTrait *dual = rush_being_trait (rules, being, "dual-class");
  const RushClass *first = rush_career_class (rules, former);
  const RushClass *second = rush_career_class (rules, rush_being_career (being));
  const RushTrait *shuns;

  if (first == NULL || second == NULL)
    return;
  shuns = rush_traits_find (first->entry.traits, "shuns");
  if (dual == NULL)
    CAUTION (list, "%s", _ ("This race takes no second class"));
  else if (being->careers->len > 2 || !rush_words_has (dual->against, first->entry.id)
           || !rush_words_has (dual->against, second->entry.id)
           || (shuns != NULL && rush_words_has (shuns->against, second->entry.id)))
    /* Translators: two classes. */
    CAUTION (list, _ ("%s cannot be left for %s"), rush_entry_title (&first->entry),
             rush_entry_title (&second->entry));
  else
    for (GStrv prime = second->prime; prime != NULL && *prime != NULL; prime++)
      check_score (list, being, _ ("A second class"), *prime, rush_trait_amount (dual, 0));
}

static void
check_arms (GPtrArray *list, const RushRules *rules, const RushBeing *being)
{
  gboolean has_shield = FALSE;
  int weapons = 0;

  RUSH_EACH (const RushItem, item, being->items)
    {
      weapons += item->count > 0 && rush_item_is_weapon (rules, item);
      has_shield = has_shield || (item->in_use && rush_item_trait (rules, item, "shield") != NULL);
      if (item->in_use && !rush_being_may_use (rules, being, item))
        CAUTION (list, _ ("Not allowed to this class: %s"), rush_translate (item->name));
    }
  if (weapons > 1 && rush_being_trait (rules, being, "one-weapon") != NULL)
    CAUTION (list, "%s", _ ("This class carries only one weapon"));
  if (has_shield && rush_being_hands_are_full (rules, being))
    CAUTION (list, "%s", _ ("A shield does no good while both hands hold a weapon"));
  else if (has_shield && rush_being_weapon (rules, being) != NULL
           && rush_being_score_figure (rules, being, "str-one-hand") != 0)
    CAUTION (list, "%s", _ ("Too weak for both a weapon and a shield"));
  if (rush_being_move (rules, being) == 0 && being->move == RUSH_UNSET)
    CAUTION (list, "%s", _ ("Carries too much to move"));
}

GPtrArray *
rush_being_list_cautions (const RushRules *rules, const RushBeing *being)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (g_free);
  const RushRace *race = rush_being_race (rules, being);
  const RushCareer *former = rush_being_former_career (being);

  RUSH_EACH (const RushCareer, career, being->careers)
    check_career (list, rules, being, career);
  if (former != NULL)
    check_second_class (list, rules, being, former);
  else if (being->careers->len > 1 && race != NULL && !race_combines (race, being))
    CAUTION (list, _ ("The %s race does not combine these classes"),
             rush_entry_title (&race->entry));
  check_arms (list, rules, being);
  return list;
}
