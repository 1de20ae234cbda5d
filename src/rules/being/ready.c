#include "rules/being/ready.h"

gboolean
rush_craft_is_unprepared (const RushCraft *craft, const RushBeing *being)
{
  return craft->works_miracles || being->role == RUSH_ROLE_MONSTER;
}

int
rush_craft_count_ready (const RushRules *rules, const RushCraft *craft, const RushBeing *being,
                        int level)
{
  int count = 0;

  if (being->burnt_out || (craft->works_miracles && being->out_of_favor))
    return 0;
  if (rush_craft_is_unprepared (craft, being))
    return rush_being_slots_left (rules, being, craft->list, level);
  RUSH_EACH (const RushHeldSpell, held, being->spells)
    count += held->place == RUSH_SPELL_IN_MIND && !held->spent && held->slot == level
             && g_str_equal (held->list, craft->list) && rush_held_spell_find (rules, held) != NULL;
  return count;
}

int
rush_being_count_spell (const RushBeing *being, const char *id, RushSpellPlace place,
                        gboolean spent)
{
  int count = 0;

  RUSH_EACH (const RushHeldSpell, held, being->spells)
    count += held->place == place && held->spent == spent && !held->granted
             && g_str_equal (held->id, id);
  return count;
}

static gboolean
is_in_mind (const RushRules *rules, const RushCraft *craft, const RushBeing *being,
            const RushSpell *spell)
{
  if (being->burnt_out || (spell->level > craft->top && !craft->overcasts))
    return FALSE;
  if (!craft->works_miracles
      && rush_being_find_spell (being, spell->entry.id, RUSH_SPELL_IN_MIND) != NULL)
    return TRUE;
  return rush_craft_is_unprepared (craft, being) && spell->level <= craft->top
         && rush_craft_count_ready (rules, craft, being, spell->level) > 0;
}

GPtrArray *
rush_being_list_ready (const RushRules *rules, const RushBeing *being, RushSpellPlace place)
{
  g_autoptr (GPtrArray) crafts = rush_being_list_crafts (rules, being);
  GPtrArray *ready = g_ptr_array_new ();

  if (place == RUSH_SPELL_IN_VESSEL && !rush_being_vessel (rules, being).in_hand)
    return ready;
  RUSH_EACH (const RushCraft, craft, crafts)
    {
      g_autoptr (GPtrArray) spells = rush_craft_list_spells (rules, craft);

      RUSH_EACH (RushSpell, spell, spells)
        if (place == RUSH_SPELL_IN_MIND
                ? is_in_mind (rules, craft, being, spell)
                : rush_being_find_spell (being, spell->entry.id, place) != NULL)
          g_ptr_array_add (ready, spell);
    }
  return ready;
}
