#include "rules/creature/skills.h"

#include <string.h>

#include "base/words.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/traits.h"

/* Returns whether another rule reads @column. Spell slots, such as "cleric-1", count as read. */
static gboolean
is_read_elsewhere (const char *column)
{
  static const char *const ids[] = { "xp",    "hit-dice", "attack", "save", "death", "wands",
                                     "stone", "breath",   "spells", "ac",   "move",  NULL };
  const char *last = strrchr (column, '-');

  return g_strv_contains (ids, column) || (last != NULL && g_ascii_isdigit (last[1]));
}

static void
add_skill (GPtrArray *skills, const RushRules *rules, const RushCreature *creature,
           const RushTable *table, const RushColumn *column)
{
  const RushTrait *bonus_trait = rush_creature_trait (rules, creature, "skill-bonus");
  const RushTable *bonuses =
      bonus_trait != NULL ? rush_rules_table (rules, bonus_trait->table) : NULL;
  const RushCell *cell = rush_creature_highest (rules, creature, column->id);
  RushSkill *skill;

  if (cell == NULL)
    return;
  skill = g_new0 (RushSkill, 1);
  skill->id = column->id;
  skill->title = rush_entry_translate (&table->entry, column->title);
  skill->written_title = column->title;
  skill->text = rush_entry_translate (&table->entry, cell->text);
  if (bonuses != NULL && creature->race != NULL)
    skill->bonus =
        rush_table_number (bonuses, rush_table_find_row (bonuses, creature->race), column->id);
  skill->number = cell->number + skill->bonus;
  skill->out_of = column->type == RUSH_COLUMN_NUMBER ? column->out_of : 0;
  g_ptr_array_add (skills, skill);
}

static void
add_class (GPtrArray *skills, const RushRules *rules, const RushCreature *creature,
           const RushClass *class, GStrv *seen)
{
  RUSH_EACH (const RushUses, uses, class->uses)
    {
      const RushTable *table = uses->column == NULL ? rush_rules_table (rules, uses->table) : NULL;

      if (table != NULL)
        RUSH_EACH (const RushColumn, column, table->columns)
          if (column->id != NULL && !column->hidden && !is_read_elsewhere (column->id)
              && !rush_words_has (*seen, column->id))
            {
              rush_words_add (seen, column->id);
              add_skill (skills, rules, creature, table, column);
            }
    }
}

GPtrArray *
rush_creature_list_skills (const RushRules *rules, const RushCreature *creature)
{
  GPtrArray *skills = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) seen = NULL;

  RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
    if (rush_class_level_class (rules, class_level) != NULL)
      add_class (skills, rules, creature, rush_class_level_class (rules, class_level), &seen);
  return skills;
}

char *
rush_skill_to_string (const RushSkill *self)
{
  if (self->out_of > 0)
    return rush_format_out_of (self->number, self->out_of);
  return self->bonus != 0 ? g_strdup_printf ("%d", self->number) : g_strdup (self->text);
}
