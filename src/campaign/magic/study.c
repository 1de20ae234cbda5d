#include "campaign/magic/study.h"

#include <glib/gi18n.h>

#include "campaign/health.h"
#include "campaign/magic/cast.h"
#include "rules/being/gear.h"
#include "rules/calendar.h"
#include "rules/error.h"
#include "rules/language.h"

/* NULL and an error if the spell is not one for @being. */
static const RushCraft *
need_craft (const RushRules *rules, const GPtrArray *crafts, const RushBeing *being,
            const RushSpell *spell, GError **error)
{
  const RushCraft *craft = rush_crafts_find (crafts, spell->list);

  if (!rush_being_check_alive (being, error) || !rush_spell_check_in_force (rules, spell, error))
    return NULL;
  if (craft == NULL)
    rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is not a spell that %s can have"),
               rush_entry_title (&spell->entry), being->name);
  return craft;
}

static gboolean
knows (const RushBeing *being, const RushSpell *spell)
{
  return rush_being_find_spell (being, spell->entry.id, RUSH_SPELL_IN_BOOK) != NULL;
}

gboolean
rush_play_learn (RushPlay *play, RushBeing *being, const RushSpell *spell, GError **error)
{
  g_autoptr (GPtrArray) crafts = rush_being_list_crafts (play->rules, being);
  const RushCraft *craft = need_craft (play->rules, crafts, being, spell, error);
  const char *title = rush_entry_title (&spell->entry);

  if (craft == NULL)
    return FALSE;
  if (!craft->has_book || knows (being, spell))
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s knows %s already"), being->name, title);
  rush_being_hold_spell (being, spell, RUSH_SPELL_IN_BOOK);
  rush_play_log (play, RUSH_LOG_GOOD, _ ("%s copies %s into the spell book"), being->name, title);
  return TRUE;
}

/* One that holds no spell, if there is one. */
static RushHeldSpell *
find_spent_slot (const RushBeing *being, const char *list, int slot)
{
  RushHeldSpell *found = NULL;

  RUSH_EACH (RushHeldSpell, held, being->spells)
    if (held->spent && held->slot == slot && g_str_equal (held->list, list)
        && (found == NULL || held->granted))
      found = held;
  return found;
}

gboolean
rush_play_memorize (RushPlay *play, RushBeing *being, const RushSpell *spell, GError **error)
{
  g_autoptr (GPtrArray) crafts = rush_being_list_crafts (play->rules, being);
  const RushCraft *craft = need_craft (play->rules, crafts, being, spell, error);
  RushOvercast overcast = rush_craft_overcast (play->rules, craft, spell);
  int slot = spell->level - overcast.gap;
  RushHeldSpell *held;
  gboolean is_spent = being->burnt_out;

  if (craft == NULL)
    return FALSE;
  if (craft->works_miracles)
    return rush_fail (error, RUSH_ERROR_REFUSED,
                      _ ("%s works miracles, and casts any spell without preparing it"),
                      being->name);
  if (slot > craft->top)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has no spells of level %d"), being->name,
                      slot);
  if (rush_being_slots_filled (being, spell->list, slot)
      >= rush_being_slots (play->rules, being, spell->list, slot))
    {
      is_spent = TRUE;
      if (!g_ptr_array_remove (being->spells, find_spent_slot (being, spell->list, slot)))
        return rush_fail (error, RUSH_ERROR_REFUSED,
                          _ ("%s has no free slot of level %d. “forget” empties one"), being->name,
                          slot);
    }
  if (craft->has_book && !knows (being, spell) && !rush_play_learn (play, being, spell, error))
    return FALSE;

  held = rush_being_hold_spell (being, spell, RUSH_SPELL_IN_MIND);
  held->slot = slot;
  held->spent = is_spent;
  rush_play_log (play, RUSH_LOG_NOTE,
                 is_spent ? _ ("%s will have %s after resting") : _ ("%s memorizes %s"),
                 being->name, rush_translate (held->name));
  if (overcast.gap > 0)
    {
      g_autofree char *risk = rush_overcast_describe (overcast, play->rules, being);

      rush_play_log (play, RUSH_LOG_WARNING, "%s", risk);
    }
  return TRUE;
}

void
rush_play_drop_spell (RushPlay *play, RushBeing *being, RushHeldSpell *held)
{
  if (held->place == RUSH_SPELL_IN_BOOK)
    rush_play_log (play, RUSH_LOG_NOTE, _ ("%s erases %s from the spell book"), being->name,
                   rush_translate (held->name));
  else
    rush_play_log (play, RUSH_LOG_NOTE,
                   held->place == RUSH_SPELL_IN_MIND ? _ ("%s forgets %s") : _ ("%s dismisses %s"),
                   being->name, rush_translate (held->name));
  if (held->place == RUSH_SPELL_IN_MIND && g_strcmp0 (being->casting, held->id) == 0)
    g_clear_pointer (&being->casting, g_free);
  if (held->spent)
    held->granted = TRUE;
  else
    g_ptr_array_remove (being->spells, held);
}

static gboolean
check_owned (const RushBeing *being, RushVessel vessel, GError **error)
{
  return (vessel.kind != RUSH_VESSEL_NONE && being->vessel_back_at == 0)
         || rush_fail (error, RUSH_ERROR_REFUSED,
                       _ ("%s has no staff or holy symbol that holds spells"), being->name);
}

gboolean
rush_being_check_vessel (const RushRules *rules, const RushBeing *being, GError **error)
{
  RushVessel vessel = rush_being_vessel (rules, being);

  return check_owned (being, vessel, error)
         && (vessel.in_hand
             || rush_fail (error, RUSH_ERROR_REFUSED,
                           vessel.kind == RUSH_VESSEL_STAFF
                               ? _ ("%s no longer carries the staff")
                               : _ ("%s no longer carries the holy symbol"),
                           being->name));
}

gboolean
rush_being_check_store (const RushRules *rules, const RushBeing *being, const RushSpell *spell,
                        gboolean spends, GError **error)
{
  g_autoptr (GPtrArray) crafts = rush_being_list_crafts (rules, being);
  RushVessel vessel = rush_being_vessel (rules, being);
  RushCast cast = { (RushBeing *) being, spell, RUSH_SOURCE_MIND };

  if (!rush_being_check_vessel (rules, being, error)
      || need_craft (rules, crafts, being, spell, error) == NULL)
    return FALSE;
  if (!rush_vessel_takes (vessel, rules, spell))
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("A holy symbol does not hold %s"),
                      rush_entry_title (&spell->entry));
  if (spends && !rush_cast_settle (&cast, rules, error))
    return FALSE;
  if (cast.overcast.gap > 0)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("Nobody can overcast into a staff"));
  return vessel.load + spell->level <= vessel.capacity
         || rush_fail (
             error, RUSH_ERROR_REFUSED,
             ngettext ("There is no room: %d of %d spell level is taken. “dismiss” makes some",
                       "There is no room: %d of %d spell levels are taken. “dismiss” makes some",
                       vessel.capacity),
             vessel.load, vessel.capacity);
}

gboolean
rush_play_store (RushPlay *play, RushBeing *being, const RushSpell *spell, gboolean spends,
                 GError **error)
{
  const RushHeldSpell *held;
  RushVessel vessel;

  if (!rush_being_check_store (play->rules, being, spell, spends, error))
    return FALSE;
  if (spends)
    {
      rush_being_spend_spell (play->rules, being, spell);
      g_clear_pointer (&being->casting, g_free);
    }
  held = rush_being_hold_spell (being, spell, RUSH_SPELL_IN_VESSEL);
  vessel = rush_being_vessel (play->rules, being);
  rush_play_log (play, RUSH_LOG_NOTE,
                 ngettext ("%s stores %s, and %d of %d spell level is taken",
                           "%s stores %s, and %d of %d spell levels are taken", vessel.capacity),
                 being->name, rush_translate (held->name), vessel.load, vessel.capacity);
  return TRUE;
}

gboolean
rush_being_check_refill (const RushRules *rules, const RushBeing *being, GError **error)
{
  g_autoptr (GPtrArray) crafts = rush_being_list_crafts (rules, being);
  RushVessel vessel = rush_being_vessel (rules, being);
  gboolean has_spells = FALSE;

  RUSH_EACH (const RushCraft, craft, crafts)
    has_spells = has_spells || craft->top > 0;
  if (!rush_being_check_alive (being, error) || !rush_being_check_vessel (rules, being, error))
    return FALSE;
  if (vessel.kind != RUSH_VESSEL_SYMBOL || has_spells)
    return rush_fail (error, RUSH_ERROR_REFUSED,
                      _ ("A temple refills only the symbol of a cleric with no spells yet"));
  if (being->out_of_favor && rush_rules_on (rules, "miracles"))
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is out of favor"), being->name);
  return vessel.load < vessel.capacity
         || rush_fail (error, RUSH_ERROR_REFUSED, _ ("The holy symbol is full"));
}

gboolean
rush_play_refill (RushPlay *play, RushBeing *being, GError **error)
{
  if (!rush_being_check_refill (play->rules, being, error))
    return FALSE;
  rush_being_fill_vessel (play->rules, being);
  rush_play_log (play, RUSH_LOG_GOOD, _ ("A temple refills the holy symbol of %s"), being->name);
  return TRUE;
}

gboolean
rush_play_lose_vessel (RushPlay *play, RushBeing *being, GError **error)
{
  RushVessel vessel = rush_being_vessel (play->rules, being);
  RushItem *item = rush_being_find_vessel_item (play->rules, being);
  g_autofree char *when = NULL;

  if (!check_owned (being, vessel, error))
    return FALSE;
  if (vessel.in_hand && item != NULL)
    {
      rush_set_text (&being->vessel_item, item->id);
      if (--item->count == 0)
        g_ptr_array_remove (being->items, item);
    }
  for (guint i = being->spells->len; i > 0; i--)
    if (((RushHeldSpell *) being->spells->pdata[i - 1])->place == RUSH_SPELL_IN_VESSEL)
      g_ptr_array_remove_index (being->spells, i - 1);
  being->vessel_back_at = rush_time_after (
      play->campaign->time, rush_rules_minutes (play->rules, "staff-replace-days", RUSH_DAY));
  when = rush_time_to_string (being->vessel_back_at);
  rush_play_announce (play, being,
                      vessel.kind == RUSH_VESSEL_STAFF
                          ? _ ("%s has lost a staff, and will have another by %s")
                          : _ ("%s has lost a holy symbol, and will have another by %s"),
                      being->name, when);
  return TRUE;
}

gboolean
rush_play_replace_vessel (RushPlay *play, RushBeing *being, GError **error)
{
  g_autofree char *id = g_steal_pointer (&being->vessel_item);
  RushGoods goods = rush_goods_find (play->rules, id);

  if (being->vessel_back_at == 0 && id == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has lost no staff or holy symbol"),
                      being->name);
  if (goods.row != NULL && rush_being_find_vessel_item (play->rules, being) == NULL)
    rush_being_equip_if_free (play->rules, being,
                              rush_being_take (being, rush_item_new (goods, 1)));
  rush_play_log (play, RUSH_LOG_NOTE,
                 being->vessel_back_at != 0 ? _ ("%s has a new staff or holy symbol")
                                            : _ ("%s has the staff or holy symbol back"),
                 being->name);
  being->vessel_back_at = 0;
  return TRUE;
}

void
rush_play_note_item_gone (RushPlay *play, RushBeing *being, const RushItem *item)
{
  RushVessel vessel = rush_being_vessel (play->rules, being);

  if (!vessel.in_hand || !rush_vessel_is_item (vessel, play->rules, item)
      || rush_being_find_vessel_item (play->rules, being) != NULL)
    return;
  rush_set_text (&being->vessel_item, item->id);
  rush_play_log (play, RUSH_LOG_WARNING, _ ("%s can use no stored spell until that is back"),
                 being->name);
}

void
rush_play_note_item_back (RushPlay *play, RushBeing *being, const char *id)
{
  if (being->vessel_back_at == 0 && id != NULL && g_strcmp0 (being->vessel_item, id) == 0)
    rush_play_replace_vessel (play, being, NULL);
}
