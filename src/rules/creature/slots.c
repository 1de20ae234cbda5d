#include "rules/creature/slots.h"

#include "rules/creature/class-levels.h"

int
rush_creature_slots (const RushRules *rules, const RushCreature *creature, const char *list,
                     int level)
{
  g_autofree char *column = g_strdup_printf ("%s-%d", list, level);
  const RushCell *cell = rush_creature_highest (rules, creature, column);

  return cell != NULL ? cell->number : 0;
}

int
rush_creature_slots_filled (const RushCreature *creature, const char *list, int level)
{
  int count = 0;

  RUSH_EACH (const RushHeldSpell, spell, creature->spells)
    count += spell->place == RUSH_SPELL_IN_MIND && spell->slot == level
             && g_str_equal (spell->list, list);
  return count;
}

int
rush_creature_slots_left (const RushRules *rules, const RushCreature *creature, const char *list,
                          int level)
{
  int left = rush_creature_slots (rules, creature, list, level);

  RUSH_EACH (const RushHeldSpell, spell, creature->spells)
    left -= spell->spent && spell->slot == level && g_str_equal (spell->list, list);
  return MAX (left, 0);
}

gboolean
rush_creature_has_open_slot (const RushRules *rules, const RushCreature *creature, const char *list,
                             int level)
{
  int slots = rush_creature_slots (rules, creature, list, level);

  return rush_creature_slots_filled (creature, list, level) < slots
         || rush_creature_slots_left (rules, creature, list, level) < slots;
}

RushHeldSpell *
rush_creature_find_spell (const RushCreature *creature, const char *id, RushSpellPlace place)
{
  RUSH_EACH (RushHeldSpell, spell, creature->spells)
    if (spell->place == place && !spell->spent && g_str_equal (spell->id, id))
      return spell;
  return NULL;
}

void
rush_creature_renew_spells (RushCreature *creature)
{
  for (guint i = creature->spells->len; i > 0 && !creature->burnt_out; i--)
    {
      RushHeldSpell *spell = g_ptr_array_index (creature->spells, i - 1);

      spell->spent = FALSE;
      if (spell->granted)
        g_ptr_array_remove_index (creature->spells, i - 1);
    }
}

void
rush_creature_trim_spells (const RushRules *rules, RushCreature *creature)
{
  for (guint i = creature->spells->len; i > 0; i--)
    {
      const RushHeldSpell *spell = g_ptr_array_index (creature->spells, i - 1);

      if (spell->place == RUSH_SPELL_IN_MIND
          && rush_creature_slots_filled (creature, spell->list, spell->slot)
                 > rush_creature_slots (rules, creature, spell->list, spell->slot))
        g_ptr_array_remove_index (creature->spells, i - 1);
    }
}

void
rush_creature_promote_overcast_spells (const RushRules *rules, RushCreature *creature)
{
  gboolean has_moved = FALSE;

  RUSH_EACH (RushHeldSpell, held, creature->spells)
    {
      const RushSpell *spell = held->place == RUSH_SPELL_IN_MIND && !held->granted
                                   ? rush_rulebook_find (rules->book, RUSH_KIND_SPELL, held->id)
                                   : NULL;

      for (; spell != NULL && held->slot < MIN (spell->level, RUSH_MAX_LEVEL)
             && rush_creature_slots (rules, creature, held->list, held->slot + 1) > 0;
           held->slot++)
        has_moved = TRUE;
    }
  if (has_moved)
    rush_creature_trim_spells (rules, creature);
}

RushHeldSpell *
rush_creature_hold_spell (RushCreature *creature, const RushSpell *spell, RushSpellPlace place)
{
  RushHeldSpell *held = rush_record_new (&rush_held_spell_type);

  held->id = g_strdup (spell->entry.id);
  held->name = g_strdup (rush_entry_written_title (&spell->entry));
  held->list = g_strdup (spell->list);
  held->slot = CLAMP (spell->level, 0, RUSH_MAX_LEVEL);
  held->place = place;
  g_ptr_array_add (creature->spells, held);
  return held;
}

/* Returns the last spent (or ready) spell in the slots of @spell's list and level, or NULL. */
static RushHeldSpell *
find_in_slots (const RushCreature *creature, const RushSpell *spell, gboolean spent)
{
  RushHeldSpell *found = NULL;

  RUSH_EACH (RushHeldSpell, held, creature->spells)
    if (held->place == RUSH_SPELL_IN_MIND && held->spent == spent && held->slot == spell->level
        && g_str_equal (held->list, spell->list))
      found = held;
  return found;
}

gboolean
rush_creature_spend_spell (const RushRules *rules, RushCreature *creature, const RushSpell *spell)
{
  RushHeldSpell *held = rush_creature_find_spell (creature, spell->entry.id, RUSH_SPELL_IN_MIND);

  if (held == NULL && rush_creature_slots_left (rules, creature, spell->list, spell->level) == 0)
    return FALSE;

  /* Slots that were filled before miracles were switched on serve for those too. */
  if (held == NULL
      && rush_creature_slots_filled (creature, spell->list, spell->level)
             >= rush_creature_slots (rules, creature, spell->list, spell->level))
    held = find_in_slots (creature, spell, FALSE);
  if (held == NULL)
    {
      held = rush_creature_hold_spell (creature, spell, RUSH_SPELL_IN_MIND);
      held->granted = TRUE;
    }
  held->spent = TRUE;
  return TRUE;
}

void
rush_creature_unspend_spell (RushCreature *creature, const RushSpell *spell)
{
  RushHeldSpell *held = find_in_slots (creature, spell, TRUE);

  RUSH_EACH (RushHeldSpell, each, creature->spells)
    if (each->spent && g_str_equal (each->id, spell->entry.id))
      held = each;
  if (held != NULL && held->granted)
    g_ptr_array_remove (creature->spells, held);
  else if (held != NULL)
    held->spent = FALSE;
}
