#include "campaign/health.h"

#include <glib/gi18n.h>

#include "campaign/fight/bout.h"
#include "campaign/fight/order.h"
#include "campaign/party.h"
#include "rules/being/careers.h"
#include "rules/being/levels.h"
#include "rules/being/sanity.h"
#include "rules/being/traits.h"
#include "rules/calendar.h"
#include "rules/error.h"
#include "rules/language.h"

void
rush_play_hurt (RushPlay *play, RushBeing *being, int damage)
{
  g_autoptr (RushBout) bout = rush_bout_new (play);

  rush_fight_wound (&bout->fight, rush_bout_enter (bout, being), damage);
}

void
rush_play_heal (RushPlay *play, RushBeing *being, int amount)
{
  g_autoptr (RushBout) bout = rush_bout_new (play);

  if (being->dead)
    rush_play_log (play, RUSH_LOG_NOTE, _ ("%s is dead, and past healing"), being->name);
  else if (being->hp >= being->hp_max)
    rush_play_log (play, RUSH_LOG_NOTE, _ ("%s is unhurt"), being->name);
  else
    rush_fight_heal (&bout->fight, rush_bout_enter (bout, being), amount);
}

void
rush_play_slay (RushPlay *play, RushBeing *being)
{
  g_autoptr (RushBout) bout = rush_bout_new (play);

  rush_fight_slay (&bout->fight, rush_bout_enter (bout, being));
}

gboolean
rush_play_save (RushPlay *play, RushBeing *being, const char *hazard, int modifier)
{
  g_autoptr (RushBout) bout = rush_bout_new (play);
  RushSave save = rush_being_save (play->rules, being, hazard);

  save.bonus += modifier;
  return rush_fight_save (&bout->fight, rush_bout_enter (bout, being), save, hazard);
}

gboolean
rush_play_afflict (RushPlay *play, RushBeing *being, const char *id, const char *name, int minutes)
{
  const RushTable *table = rush_rules_table (play->rules, "conditions");
  const RushRow *row = id != NULL ? rush_table_find_row (table, id) : NULL;
  int until = minutes > 0 ? rush_time_after (play->campaign->time, minutes) : 0;
  g_autofree char *duration = rush_duration_to_string (play->rules, minutes);
  RushCondition *condition = NULL;
  gboolean is_new;

  if (*rush_row_written_name (row) != '\0')
    name = rush_row_written_name (row);
  else if (name == NULL)
    name = id;
  RUSH_EACH (RushCondition, each, being->conditions)
    if (g_strcmp0 (each->id, id) == 0 && (id != NULL || g_strcmp0 (each->name, name) == 0))
      condition = each;

  is_new = condition == NULL;
  if (is_new)
    {
      condition = rush_record_new (&rush_condition_shape);
      condition->id = g_strdup (id);
      condition->name = g_strdup (name);
      condition->until = until;
      g_ptr_array_add (being->conditions, condition);
    }
  else if (condition->until != 0)
    condition->until = until != 0 ? MAX (until, condition->until) : 0;

  if (minutes > 0)
    /* Translators: a name, a condition and a duration. */
    rush_play_log (play, RUSH_LOG_WARNING, _ ("%s: %s for %s"), being->name, rush_translate (name),
                   duration);
  else
    rush_play_log (play, RUSH_LOG_WARNING, "%s: %s", being->name, rush_translate (name));
  return is_new;
}

void
rush_play_end_condition (RushPlay *play, RushBeing *being, RushCondition *condition)
{
  /* Translators: a name and a condition. */
  rush_play_log (play, RUSH_LOG_NOTE, _ ("%s is no longer: %s"), being->name,
                 rush_translate (condition->name));
  g_ptr_array_remove (being->conditions, condition);
}

void
rush_play_drain (RushPlay *play, RushBeing *being, int levels)
{
  g_autoptr (GPtrArray) known = rush_member_list_cautions (play->campaign, being);
  gboolean survives = TRUE;

  for (int i = 0; i < levels && survives; i++)
    survives = rush_being_drain (play->rules, being);
  if (survives && being->careers->len > 1)
    {
      g_autofree char *careers = rush_being_describe_careers (play->rules, being, FALSE);

      /* Translators: a name, and classes with their levels. */
      rush_play_announce (play, being, _ ("%s is drained to %s"), being->name, careers);
    }
  else
    rush_play_announce (play, being, _ ("%s is drained to level %d"), being->name,
                        survives ? rush_being_level (being) : 0);
  if (!survives || being->hp <= rush_being_death_at (play->rules, being))
    rush_play_slay (play, being);
  else
    rush_play_warn_of_cautions (play, being, known);
}

void
rush_play_revive (RushPlay *play, RushBeing *being)
{
  being->dead = being->consumed = being->last_blow = FALSE;
  being->died_at = 0;
  RUSH_EACH (RushCareer, career, being->careers)
    career->level = MAX (career->level, 1);
  for (guint i = play->campaign->timers->len; i > 0; i--)
    {
      const RushTimer *timer = g_ptr_array_index (play->campaign->timers, i - 1);

      if (timer->kind == RUSH_TIMER_RETURN && g_str_equal (timer->name, being->name))
        {
          g_ptr_array_remove_index (play->campaign->timers, i - 1);
          break;
        }
    }
}

gboolean
rush_play_raise (RushPlay *play, RushBeing *being, gboolean by_wish, GError **error)
{
  int chance = by_wish ? 0 : rush_being_score_figure (play->rules, being, "con-raise");

  if (!being->dead)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is not dead"), being->name);
  if (being->consumed && !by_wish)
    return rush_fail (error, RUSH_ERROR_REFUSED,
                      _ ("Overcasting killed %s, and only a wish undoes that"), being->name);
  if (chance > 0 && chance < 100 && rush_play_throw (play, (RushThrow){ 1, 100 }) > chance)
    {
      rush_play_announce (play, being, _ ("%s does not survive being raised"), being->name);
      return TRUE;
    }

  rush_play_revive (play, being);
  being->hp = 1;
  if (by_wish)
    being->doomed_at = 0;
  being->fresh_wounds = 0;
  g_ptr_array_set_size (being->conditions, 0);
  rush_encounter_forget_hits (play->campaign->encounter, being);
  rush_play_announce (play, being, _ ("%s is raised from the dead"), being->name);
  return TRUE;
}

gboolean
rush_being_check_alive (const RushBeing *being, GError **error)
{
  return !being->dead || rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is dead"), being->name);
}

gboolean
rush_being_check_able (const RushRules *rules, const RushBeing *being, GError **error)
{
  if (rush_order_can_act (rules, being))
    return TRUE;
  if (!rush_being_check_alive (being, error))
    return FALSE;
  if (being->absent)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is absent"), being->name);
  /* The lost have no turn of their own, but the referee may play them. */
  if (rush_sanity_is_lost (rules, being) && rush_being_trait (rules, being, "gone") == NULL)
    return !rush_being_is_helpless (rules, being)
           || rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s cannot act"), being->name);
  if (rush_being_is_gone (rules, being))
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has left the fight"), being->name);
  return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s cannot act"), being->name);
}
