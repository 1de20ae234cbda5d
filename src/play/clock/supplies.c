#include "play/clock/supplies.h"

#include <glib/gi18n.h>

#include "play/clock/timers.h"
#include "play/health.h"
#include "rules/calendar.h"
#include "rules/creature/gear.h"
#include "rules/creature/sanity.h"

GPtrArray *
rush_supplies_list_lights (const RushRules *rules)
{
  g_autoptr (GPtrArray) tables = rush_goods_list_tables (rules);
  GPtrArray *lights = g_ptr_array_new ();

  RUSH_EACH (const RushTable, table, tables)
    RUSH_EACH (RushRow, row, table->rows)
      {
        const RushTrait *light = rush_traits_find (row->traits, "light");

        if (row->id != NULL && light != NULL && light->lasts != NULL)
          g_ptr_array_add (lights, row);
      }
  return lights;
}

static const char *
fuel_of (const RushRow *light)
{
  GStrv burns = rush_traits_find (light->traits, "light")->against;

  return burns != NULL ? burns[0] : light->id;
}

/* Lists the present members' RushItem with that @id, or their food for NULL, even empty stacks. */
static GPtrArray *
list_stacks (const RushCampaign *campaign, const char *id)
{
  g_autoptr (GPtrArray) present = rush_campaign_list_present (campaign);
  GPtrArray *stacks = g_ptr_array_new ();

  RUSH_EACH (const RushCreature, member, present)
    RUSH_EACH (RushItem, item, member->items)
      if (id != NULL ? g_strcmp0 (item->id, id) == 0
                     : rush_item_trait (&campaign->rules, item, "food") != NULL)
        g_ptr_array_add (stacks, item);
  return stacks;
}

static int
count_stock (const RushCampaign *campaign, const char *id)
{
  g_autoptr (GPtrArray) stacks = list_stacks (campaign, id);
  int count = 0;

  RUSH_EACH (const RushItem, stack, stacks)
    count = MIN (count + stack->count, RUSH_MAX_NUMBER);
  return count;
}

int
rush_supplies_count_fuel (const RushCampaign *campaign, const RushRow *light)
{
  return count_stock (campaign, fuel_of (light));
}

int
rush_supplies_count_rations (const RushCampaign *campaign)
{
  return count_stock (campaign, NULL);
}

/* Takes one item from @stacks, from @member's own if possible. Returns whether there was one. */
static gboolean
take_one (const GPtrArray *stacks, const RushCreature *member)
{
  RushItem *taken = NULL;

  if (member != NULL)
    RUSH_EACH (RushItem, item, member->items)
      if (taken == NULL && item->count > 0 && g_ptr_array_find ((GPtrArray *) stacks, item, NULL))
        taken = item;
  for (guint i = 0; i < stacks->len && taken == NULL; i++)
    if (((RushItem *) stacks->pdata[i])->count > 0)
      taken = stacks->pdata[i];
  if (taken != NULL)
    taken->count--;
  return taken != NULL;
}

RushCreature *
rush_supplies_find_bearer (const RushCampaign *campaign, const RushRow *light)
{
  g_autoptr (GPtrArray) present = rush_campaign_list_present (campaign);

  RUSH_EACH (RushCreature, member, present)
    RUSH_EACH (const RushItem, item, member->items)
      if (item->count > 0 && g_strcmp0 (item->id, light->id) == 0)
        return member;
  return NULL;
}

RushTimer *
rush_supplies_find_doused (const RushCampaign *campaign, const RushRow *light,
                           const RushCreature *bearer)
{
  RUSH_EACH (RushTimer, doused, campaign->doused)
    if (g_strcmp0 (doused->item, light->id) == 0
        && (bearer == NULL || doused->bearer == bearer->id))
      return doused;
  return NULL;
}

static gboolean
start_light_timer (RushPlay *play, const RushRow *light, const char *name, int bearer, int minutes,
                   GError **error)
{
  GPtrArray *timers = play->campaign->timers;
  g_autofree char *duration = rush_duration_to_string (play->rules, minutes);
  RushTimer *timer;

  if (!rush_play_start_timer (play, RUSH_TIMER_LIGHT, name,
                              rush_time_after (play->campaign->time, minutes), error))
    return FALSE;
  timer = g_ptr_array_index (timers, timers->len - 1);
  timer->item = g_strdup (light->id);
  timer->bearer = bearer;
  rush_play_log (play, RUSH_LOG_NOTE, _ ("%s is lit, and burns for %s"), name, duration);
  return TRUE;
}

gboolean
rush_play_light (RushPlay *play, const RushRow *light, RushCreature *bearer, GError **error)
{
  RushCampaign *campaign = play->campaign;
  RushTimer *doused = rush_supplies_find_doused (campaign, light, bearer);
  const char *title = rush_row_written_name (light);
  g_autoptr (GPtrArray) fuel = list_stacks (campaign, fuel_of (light));
  g_autofree char *name = NULL;
  int minutes;

  if (bearer != NULL && !rush_creature_check_able (play->rules, bearer, error))
    return FALSE;
  if (doused != NULL)
    return start_light_timer (play, light, doused->name, doused->bearer, MAX (doused->left, 1),
                              error)
           && g_ptr_array_remove (campaign->doused, doused);

  bearer = bearer != NULL ? bearer : rush_supplies_find_bearer (campaign, light);
  name = bearer != NULL ? g_strdup_printf ("%s (%s)", title, bearer->name) : g_strdup (title);
  minutes = rush_play_roll (play, rush_traits_find (light->traits, "light")->lasts);
  if (!start_light_timer (play, light, name, bearer != NULL ? bearer->id : 0, MAX (minutes, 1),
                          error))
    return FALSE;
  if (take_one (fuel, bearer))
    /* Translators: an item, such as Torch, and how many the party has. */
    rush_play_log (play, RUSH_LOG_NOTE, _ ("%s: %d left"), ((RushItem *) fuel->pdata[0])->name,
                   rush_supplies_count_fuel (campaign, light));
  else
    rush_play_log (play, RUSH_LOG_WARNING, _ ("No sheet lists anything left to burn in it"));
  return TRUE;
}

void
rush_play_douse (RushPlay *play, RushTimer *timer)
{
  RushCampaign *campaign = play->campaign;
  g_autofree char *left = NULL;

  timer->left = MAX (timer->ends_at - campaign->time, 0);
  timer->ends_at = 0;
  left = rush_duration_to_string (play->rules, timer->left);
  rush_play_log (play, RUSH_LOG_NOTE, _ ("%s is put out, with %s left"), timer->name, left);
  if (campaign->doused->len >= RUSH_MAX_TIMERS)
    g_ptr_array_remove_index (campaign->doused, 0);
  g_ptr_array_add (campaign->doused, rush_record_ref (timer));
  g_ptr_array_remove (campaign->timers, timer);
}

void
rush_supplies_eat (RushCampaign *campaign, RushMeals *meals)
{
  g_autoptr (GPtrArray) present = rush_campaign_list_present (campaign);

  if (meals->food == NULL || meals->n_eaters != present->len)
    {
      g_clear_pointer (&meals->food, g_ptr_array_unref);
      meals->food = list_stacks (campaign, NULL);
      meals->n_eaters = present->len;
      meals->is_counted = meals->food->len > 0;
    }
  RUSH_EACH (RushCreature, member, present)
    if (meals->food->len > 0 && take_one (meals->food, member))
      meals->eaten++;
    else if (meals->is_counted)
      {
        g_ptr_array_set_size (meals->food, 0);
        meals->missed++;
        rush_sanity_note_cause (&campaign->rules, member, "hunger");
      }
}

void
rush_play_report_meals (RushPlay *play, RushMeals meals)
{
  if (meals.eaten > 0)
    rush_play_log (play, RUSH_LOG_NOTE,
                   ngettext ("The party eats %d ration, and has %d left",
                             "The party eats %d rations, and has %d left", meals.eaten),
                   meals.eaten, rush_supplies_count_rations (play->campaign));
  if (meals.missed > 0)
    rush_play_log (play, RUSH_LOG_WARNING,
                   ngettext ("The party goes hungry, %d ration short",
                             "The party goes hungry, %d rations short", meals.missed),
                   meals.missed);
}
