#include "rules/being/slots.h"

#include "rules/being/careers.h"

int
rush_being_slots (const RushRules *rules, const RushBeing *being, const char *list, int level)
{
  g_autofree char *column = g_strdup_printf ("%s-%d", list, level);
  const RushCell *cell = rush_being_highest (rules, being, column);

  return cell != NULL ? cell->number : 0;
}

int
rush_being_slots_filled (const RushBeing *being, const char *list, int level)
{
  int count = 0;

  RUSH_EACH (const RushHeldSpell, spell, being->spells)
    count += spell->place == RUSH_SPELL_IN_MIND && spell->slot == level
             && g_str_equal (spell->list, list);
  return count;
}

int
rush_being_slots_left (const RushRules *rules, const RushBeing *being, const char *list, int level)
{
  int left = rush_being_slots (rules, being, list, level);

  RUSH_EACH (const RushHeldSpell, spell, being->spells)
    left -= spell->spent && spell->slot == level && g_str_equal (spell->list, list);
  return MAX (left, 0);
}

gboolean
rush_being_has_open_slot (const RushRules *rules, const RushBeing *being, const char *list,
                          int level)
{
  int slots = rush_being_slots (rules, being, list, level);

  return rush_being_slots_filled (being, list, level) < slots
         || rush_being_slots_left (rules, being, list, level) < slots;
}

RushHeldSpell *
rush_being_find_spell (const RushBeing *being, const char *id, RushSpellPlace place)
{
  RUSH_EACH (RushHeldSpell, spell, being->spells)
    if (spell->place == place && !spell->spent && g_str_equal (spell->id, id))
      return spell;
  return NULL;
}

void
rush_being_renew_spells (RushBeing *being)
{
  for (guint i = being->spells->len; i > 0 && !being->burnt_out; i--)
    {
      RushHeldSpell *spell = g_ptr_array_index (being->spells, i - 1);

      spell->spent = FALSE;
      if (spell->granted)
        g_ptr_array_remove_index (being->spells, i - 1);
    }
}

void
rush_being_trim_spells (const RushRules *rules, RushBeing *being)
{
  for (guint i = being->spells->len; i > 0; i--)
    {
      const RushHeldSpell *spell = g_ptr_array_index (being->spells, i - 1);

      if (spell->place == RUSH_SPELL_IN_MIND
          && rush_being_slots_filled (being, spell->list, spell->slot)
                 > rush_being_slots (rules, being, spell->list, spell->slot))
        g_ptr_array_remove_index (being->spells, i - 1);
    }
}

void
rush_being_refile_spells (const RushRules *rules, RushBeing *being)
{
  gboolean has_moved = FALSE;

  RUSH_EACH (RushHeldSpell, held, being->spells)
    {
      const RushSpell *spell = held->place == RUSH_SPELL_IN_MIND && !held->granted
                                   ? rush_rulebook_find (rules->book, RUSH_KIND_SPELL, held->id)
                                   : NULL;

      for (; spell != NULL && held->slot < MIN (spell->level, RUSH_MAX_LEVEL)
             && rush_being_slots (rules, being, held->list, held->slot + 1) > 0;
           held->slot++)
        has_moved = TRUE;
    }
  if (has_moved)
    rush_being_trim_spells (rules, being);
}

RushHeldSpell *
rush_being_hold_spell (RushBeing *being, const RushSpell *spell, RushSpellPlace place)
{
  RushHeldSpell *held = rush_record_new (&rush_held_spell_shape);

  held->id = g_strdup (spell->entry.id);
  held->name = g_strdup (rush_entry_written_title (&spell->entry));
  held->list = g_strdup (spell->list);
  held->slot = CLAMP (spell->level, 0, RUSH_MAX_LEVEL);
  held->place = place;
  g_ptr_array_add (being->spells, held);
  return held;
}

/* The last that is spent, or else ready, in the slots that @spell takes; or NULL. */
static RushHeldSpell *
find_in_slots (const RushBeing *being, const RushSpell *spell, gboolean spent)
{
  RushHeldSpell *found = NULL;

  RUSH_EACH (RushHeldSpell, held, being->spells)
    if (held->place == RUSH_SPELL_IN_MIND && held->spent == spent && held->slot == spell->level
        && g_str_equal (held->list, spell->list))
      found = held;
  return found;
}

gboolean
rush_being_spend_spell (const RushRules *rules, RushBeing *being, const RushSpell *spell)
{
  RushHeldSpell *held = rush_being_find_spell (being, spell->entry.id, RUSH_SPELL_IN_MIND);

  if (held == NULL && rush_being_slots_left (rules, being, spell->list, spell->level) == 0)
    return FALSE;

  /* Slots that were filled before miracles were switched on serve for those too. */
  if (held == NULL
      && rush_being_slots_filled (being, spell->list, spell->level)
             >= rush_being_slots (rules, being, spell->list, spell->level))
    held = find_in_slots (being, spell, FALSE);
  if (held == NULL)
    {
      held = rush_being_hold_spell (being, spell, RUSH_SPELL_IN_MIND);
      held->granted = TRUE;
    }
  held->spent = TRUE;
  return TRUE;
}

void
rush_being_unspend_spell (RushBeing *being, const RushSpell *spell)
{
  RushHeldSpell *held = find_in_slots (being, spell, TRUE);

  RUSH_EACH (RushHeldSpell, each, being->spells)
    if (each->spent && g_str_equal (each->id, spell->entry.id))
      held = each;
  if (held != NULL && held->granted)
    g_ptr_array_remove (being->spells, held);
  else if (held != NULL)
    held->spent = FALSE;
}
