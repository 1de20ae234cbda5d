#include "rules/being/spellcraft.h"

#include <glib/gi18n.h>
#include <string.h>

#include "rules/being/careers.h"
#include "rules/being/gear.h"
#include "rules/being/levels.h"
#include "rules/being/traits.h"
#include "rules/dice/odds.h"
#include "rules/words.h"

#define FIRST_SLOTS "-1"
#define HIGHEST_SPELL_LEVEL 20

static void
craft_free (gpointer data)
{
  g_free (((RushCraft *) data)->list);
  g_free (data);
}

const RushCraft *
rush_crafts_find (const GPtrArray *crafts, const char *list)
{
  RUSH_EACH (const RushCraft, craft, crafts)
    if (g_str_equal (craft->list, list))
      return craft;
  return NULL;
}

static gboolean
has_trait (const RushRules *rules, const RushEntry *entry, const char *id, int level)
{
  return rush_rules_trait (rules, entry->traits, id, level) != NULL;
}

/* A column such as "cleric-1" shows that the class casts from that list, now or at a later level.
 */
static void
add_craft (GPtrArray *crafts, const RushRules *rules, const RushBeing *being,
           const RushCareer *career, const char *column)
{
  const RushEntry *class = RUSH_ENTRY (rush_career_class (rules, career));
  g_autofree char *list = NULL;
  RushCraft *craft;

  if (column == NULL || !g_str_has_suffix (column, FIRST_SLOTS))
    return;
  list = g_strndup (column, strlen (column) - strlen (FIRST_SLOTS));
  if (rush_crafts_find (crafts, list) != NULL)
    return;

  craft = g_new0 (RushCraft, 1);
  craft->list = g_steal_pointer (&list);
  craft->level = career->level;
  while (craft->top < HIGHEST_SPELL_LEVEL
         && rush_being_slots (rules, being, craft->list, craft->top + 1) > 0)
    craft->top++;
  craft->has_book = has_trait (rules, class, "spell-book", career->level);
  craft->works_miracles =
      rush_rules_on (rules, "miracles") && has_trait (rules, class, "prays", career->level);
  craft->overcasts = craft->top > 0 && rush_rules_on (rules, "overcasting")
                     && has_trait (rules, class, "overcasts", career->level);
  g_ptr_array_add (crafts, craft);
}

GPtrArray *
rush_being_list_crafts (const RushRules *rules, const RushBeing *being)
{
  GPtrArray *crafts = g_ptr_array_new_with_free_func (craft_free);

  RUSH_EACH (const RushCareer, career, being->careers)
    {
      const RushClass *class = rush_career_class (rules, career);

      if (class == NULL || career->set_aside)
        continue;
      RUSH_EACH (const RushUses, uses, class->uses)
        {
          const RushTable *table = rush_rules_table (rules, uses->table);

          if (uses->column != NULL)
            add_craft (crafts, rules, being, career, uses->as != NULL ? uses->as : uses->column);
          else if (table != NULL)
            RUSH_EACH (const RushColumn, column, table->columns)
              add_craft (crafts, rules, being, career, column->id);
        }
    }
  return crafts;
}

static int
compare_levels (gconstpointer a, gconstpointer b)
{
  return (*(const RushSpell *const *) a)->level - (*(const RushSpell *const *) b)->level;
}

GPtrArray *
rush_craft_list_spells (const RushRules *rules, const RushCraft *craft)
{
  GPtrArray *spells = g_ptr_array_new ();

  RUSH_EACH (RushSpell, spell, rush_rulebook_list (rules->book, RUSH_KIND_SPELL))
    if (g_str_equal (spell->list, craft->list) && rush_rules_allow (rules, spell->entry.when))
      g_ptr_array_add (spells, spell);
  g_ptr_array_sort (spells, compare_levels);
  return spells;
}

RushOvercast
rush_craft_overcast (const RushRules *rules, const RushCraft *craft, const RushSpell *spell)
{
  int gap = craft != NULL && craft->overcasts ? spell->level - craft->top : 0;

  if (gap <= 0)
    return (RushOvercast){ 0 };
  return (RushOvercast){
    gap, MIN (gap * CLAMP (rush_rules_number (rules, "overcast-risk"), 0, 100), 100),
    gap >= rush_rules_number (rules, "overcast-deadly-gap"), spell->level
  };
}

double
rush_overcast_death_chance (RushOvercast self, const RushRules *rules, const RushBeing *caster)
{
  g_autoptr (GString) text = g_string_new ("0");
  g_autoptr (RushDice) dice = NULL;
  g_autoptr (RushOdds) odds = NULL;

  if (self.deadly)
    return 1;
  for (int i = 0; i < self.spell_level; i++)
    g_string_append_printf (text, "+(%s)",
                            rush_dice_to_string (rush_rules_dice (rules, "overcast-damage")));
  dice = rush_dice_parse (text->str, NULL);
  odds = dice != NULL ? rush_odds_new (dice, NULL) : NULL;
  if (odds == NULL)
    return 1;
  return (100 - self.percent) / 100.0
         * rush_odds_at_least (odds, caster->hp - rush_being_death_at (rules, caster));
}

const RushTrait *
rush_spell_trait (const RushRules *rules, const RushSpell *spell, const char *id)
{
  return rush_rules_trait (rules, spell->entry.traits, id, RUSH_MAX_LEVEL);
}

const RushSpell *
rush_held_spell_find (const RushRules *rules, const RushHeldSpell *held)
{
  const RushSpell *spell = rush_rulebook_find (rules->book, RUSH_KIND_SPELL, held->id);

  return spell != NULL && rush_rules_allow (rules, spell->entry.when) ? spell : NULL;
}

RushVessel
rush_being_vessel (const RushRules *rules, const RushBeing *being)
{
  g_autoptr (GPtrArray) traits = NULL;
  int divisor = MAX (1, rush_rules_number (rules, "staff-divisor"));
  RushVessel vessel = { RUSH_VESSEL_NONE };

  if (being->careers->len != 1)
    return vessel;
  traits = rush_being_list_traits (rules, being);
  if (rush_traits_find (traits, "holy-symbol") != NULL)
    vessel.kind = RUSH_VESSEL_SYMBOL;
  else if (rush_traits_find (traits, "staff") != NULL
           && rush_traits_find (traits, "no-staff") == NULL)
    vessel.kind = RUSH_VESSEL_STAFF;
  else
    return vessel;

  vessel.in_hand = being->vessel_back_at == 0 && being->vessel_item == NULL;
  vessel.capacity = (rush_being_level (being) + divisor - 1) / divisor;
  RUSH_EACH (const RushHeldSpell, held, being->spells)
    vessel.load += held->place == RUSH_SPELL_IN_VESSEL ? held->slot : 0;
  return vessel;
}

gboolean
rush_vessel_is_item (RushVessel vessel, const RushRules *rules, const RushItem *item)
{
  const RushTrait *trait = rush_item_trait (rules, item, "holds-spells");

  return vessel.kind != RUSH_VESSEL_NONE && trait != NULL
         && rush_words_has (trait->against, rush_vessel_id (vessel));
}

RushItem *
rush_being_find_vessel_item (const RushRules *rules, const RushBeing *being)
{
  RushVessel vessel = rush_being_vessel (rules, being);

  RUSH_EACH (RushItem, item, being->items)
    if (item->count > 0 && rush_vessel_is_item (vessel, rules, item))
      return item;
  return NULL;
}

const char *
rush_vessel_title (RushVessel vessel)
{
  return vessel.kind == RUSH_VESSEL_SYMBOL ? _ ("Holy symbol") : _ ("Staff");
}

const char *
rush_vessel_id (RushVessel vessel)
{
  return vessel.kind == RUSH_VESSEL_SYMBOL ? "symbol" : "staff";
}

gboolean
rush_vessel_takes (RushVessel vessel, const RushRules *rules, const RushSpell *spell)
{
  return vessel.kind == RUSH_VESSEL_STAFF
         || (vessel.kind == RUSH_VESSEL_SYMBOL
             && rush_spell_trait (rules, spell, "fits-symbol") != NULL);
}

int
rush_being_fill_vessel (const RushRules *rules, RushBeing *being)
{
  g_autoptr (GPtrArray) crafts = rush_being_list_crafts (rules, being);
  RushVessel vessel = rush_being_vessel (rules, being);
  int count = 0;

  RUSH_EACH (const RushCraft, craft, crafts)
    {
      g_autoptr (GPtrArray) spells = rush_craft_list_spells (rules, craft);

      RUSH_EACH (const RushSpell, spell, spells)
        if (rush_spell_trait (rules, spell, "stocked") != NULL
            && rush_vessel_takes (vessel, rules, spell))
          for (; vessel.load + spell->level <= vessel.capacity;
               vessel.load += spell->level, count++)
            rush_being_hold_spell (being, spell, RUSH_SPELL_IN_VESSEL);
    }
  return count;
}

void
rush_being_grant_first_spells (const RushRules *rules, RushBeing *being)
{
  g_autoptr (GPtrArray) crafts = rush_being_list_crafts (rules, being);

  RUSH_EACH (const RushCraft, craft, crafts)
    {
      g_autoptr (GPtrArray) spells = rush_craft_list_spells (rules, craft);

      RUSH_EACH (const RushSpell, spell, spells)
        if (craft->has_book && spell->level <= MAX (craft->top, 1)
            && rush_spell_trait (rules, spell, "first-book") != NULL
            && rush_being_find_spell (being, spell->entry.id, RUSH_SPELL_IN_BOOK) == NULL)
          rush_being_hold_spell (being, spell, RUSH_SPELL_IN_BOOK);
    }
  rush_being_fill_vessel (rules, being);
}
