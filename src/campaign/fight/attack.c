#include "campaign/fight/attack.h"

#include <glib/gi18n.h>

#include "campaign/fight/bout.h"
#include "campaign/fight/order.h"
#include "campaign/health.h"
#include "rules/being/gear.h"
#include "rules/being/sanity.h"
#include "rules/being/traits.h"
#include "rules/error.h"

static gboolean
is_a (gconstpointer record, const RushShape *shape)
{
  return record != NULL && ((const RushRecord *) record)->shape == shape;
}

/* A new reference to the item that the swing is made with; NULL for a natural attack or none. */
static RushItem *
ref_weapon (const RushSwing *swing, const RushRules *rules)
{
  if (is_a (swing->with, &rush_item_shape))
    return rush_record_ref (swing->with);
  if (is_a (swing->with, &rush_row_shape))
    return rush_item_new (rush_goods_find (rules, ((const RushRow *) swing->with)->id), 1);
  return swing->with == NULL ? rush_record_ref (rush_being_weapon (rules, swing->attacker)) : NULL;
}

static gboolean
choose_strike (const RushSwing *swing, const RushRules *rules, const RushFigures *figures,
               RushStrike *strike, GError **error)
{
  const RushBeing *attacker = swing->attacker;
  guint index = 0;

  *strike = *rush_fight_nth_strike (figures, attacker->attacks_made);
  if (is_a (swing->with, &rush_attack_shape)
      && g_ptr_array_find (attacker->monster->attacks, swing->with, &index)
      && (int) index < figures->n_strikes)
    *strike = figures->strikes[index];
  return !swing->backstab || rush_strike_backstab (strike, rules, attacker)
         || rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s cannot backstab"), attacker->name);
}

double
rush_swing_chance (const RushSwing *swing, const RushRules *rules, gboolean *futile)
{
  g_autoptr (RushItem) weapon = ref_weapon (swing, rules);
  RushFigures figures[2];
  RushCombatant attacker;
  RushCombatant target;
  RushStrike strike;
  RushFight fight;

  rush_fight_init (&fight, rules, NULL);
  rush_figures_init (&figures[0], rules, swing->attacker, weapon);
  rush_figures_init (&figures[1], rules, swing->target, NULL);
  rush_combatant_init (&attacker, rules, swing->attacker, &figures[0]);
  rush_combatant_init (&target, rules, swing->target, &figures[1]);
  if (!choose_strike (swing, rules, &figures[0], &strike, NULL))
    return -1;
  if (futile != NULL)
    *futile = !rush_fight_can_harm (&attacker, &strike, &target);
  return rush_fight_hit_chance (&fight, &attacker, &strike, &target, swing->modifier);
}

int
rush_being_attacks_left (const RushRules *rules, const RushBeing *being, const RushBeing *target)
{
  RushFigures figures[2];
  int attacks;

  rush_figures_init (&figures[0], rules, being, NULL);
  if (target != NULL)
    rush_figures_init (&figures[1], rules, target, NULL);
  attacks = rush_fight_count_attacks (&figures[0], target != NULL ? &figures[1] : NULL);
  return being->acted ? 0 : MAX (1, attacks - being->attacks_made);
}

/* Whoever has never carried the ammunition is taken not to count it. */
static void
spend_ammunition (RushPlay *play, RushBeing *being, const RushItem *weapon)
{
  RushItem *shot = rush_being_ammunition (play->rules, being, weapon);
  g_autofree char *title = NULL;

  if (shot == NULL)
    return;
  shot->count = MAX (shot->count - 1, 0);
  if (shot->count > 0)
    return;
  title = rush_item_title (play->rules, shot);
  rush_play_log (play, RUSH_LOG_WARNING, _ ("%s has none left: %s"), being->name, title);
}

static void
attack_no_one (RushBout *bout, const RushSwing *swing, const RushCombatant *attacker)
{
  RushPlay *play = bout->play;
  int bonus = rush_fight_attack_bonus (attacker, bout->strike, NULL) + swing->modifier;
  int roll = rush_roller_die (play->roller, RUSH_D20);
  g_autofree char *ac =
      rush_rules_format_ac (play->rules, rush_rules_flip_ac (play->rules, roll + bonus));
  gboolean is_sure = rush_fight_is_natural_20 (&bout->fight, bout->strike, roll);
  gboolean critical = FALSE;
  int damage = swing->called_damage;

  rush_sanity_note_roll (play->rules, swing->attacker, roll);
  rush_play_work (play, "%d%+d = %d", roll, bonus, roll + bonus);
  if (damage == 0 || is_sure)
    {
      int rolled = rush_fight_roll_damage (&bout->fight, bout->strike, roll, &critical);

      damage = MAX (damage, rolled);
    }
  else
    critical = rush_fight_is_top_damage (&bout->fight, attacker, bout->strike, NULL, damage);

  if (is_sure)
    rush_play_log (play, RUSH_LOG_ROLL, _ ("%s hits any AC for %d, a critical"),
                   swing->attacker->name, MAX (damage, 1));
  else
    rush_play_log (play, RUSH_LOG_ROLL,
                   critical ? _ ("%s hits AC %s or worse for %d, a critical")
                            : _ ("%s hits AC %s or worse for %d"),
                   swing->attacker->name, ac, MAX (damage, 1));
}

static gboolean
swing_once (RushBout *bout, const RushSwing *swing, GError **error)
{
  RushPlay *play = bout->play;
  RushBeing *being = swing->attacker;
  g_autoptr (RushItem) weapon = ref_weapon (swing, play->rules);
  RushCombatant *attacker = rush_bout_enter_armed (bout, being, weapon);
  RushCombatant *target = swing->target != NULL ? rush_bout_enter (bout, swing->target) : NULL;
  int attacks =
      rush_fight_count_attacks (attacker->figures, target != NULL ? target->figures : NULL);
  RushStrike strike;

  if (!choose_strike (swing, play->rules, attacker->figures, &strike, error))
    return FALSE;
  g_clear_pointer (&being->casting, g_free);
  if (++being->attacks_made >= attacks || swing->backstab
      || (strike.sorts & RUSH_STRIKE_SPARE) != 0)
    rush_play_take_turn (play, being);

  rush_bout_aim (bout, being, &strike, weapon);
  if (target == NULL)
    attack_no_one (bout, swing, attacker);
  else if (swing->call != RUSH_CALL_NOTHING)
    rush_fight_land (&bout->fight, attacker, &strike, target, swing->called_damage,
                     swing->call == RUSH_CALL_HIT ? rush_fight_is_top_damage (
                         &bout->fight, attacker, &strike, target, swing->called_damage)
                                                  : swing->call == RUSH_CALL_CRITICAL);
  else if (swing->called_damage > 0)
    rush_fight_attack_for (&bout->fight, attacker, &strike, target, swing->modifier,
                           swing->called_damage);
  else
    rush_fight_attack (&bout->fight, attacker, &strike, target, swing->modifier);
  rush_bout_aim (bout, NULL, NULL, NULL);
  spend_ammunition (play, being, weapon);
  return TRUE;
}

gboolean
rush_play_attack (RushPlay *play, const RushSwing *swing, GError **error)
{
  g_autoptr (RushBout) bout = rush_bout_new (play);

  if (swing->attacker == swing->target)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is both attacker and target"),
                      swing->attacker->name);
  return rush_being_check_able (play->rules, swing->attacker, error)
         && (swing->target == NULL || rush_being_check_alive (swing->target, error))
         && swing_once (bout, swing, error);
}

/* The attacks that a fighter has against weak foes do not pass on to a strong one. */
static gboolean
has_attack_on (RushBout *bout, RushBeing *attacker, RushBeing *target)
{
  const RushFigures *figures;

  if (attacker->attacks_made == 0)
    return TRUE;
  figures = rush_bout_enter (bout, attacker)->figures;
  return figures->cleaves == 0
         || attacker->attacks_made
                < rush_fight_count_attacks (figures, rush_bout_enter (bout, target)->figures);
}

/* Those who are down are left alone while any stand. */
static RushBeing *
pick_target (RushBout *bout, RushBeing *attacker, const GPtrArray *targets, guint turn)
{
  RushPlay *play = bout->play;
  g_autoptr (GPtrArray) everyone =
      targets == NULL ? rush_campaign_list_beings (play->campaign) : NULL;
  g_autoptr (GPtrArray) standing = g_ptr_array_new ();
  g_autoptr (GPtrArray) down = g_ptr_array_new ();
  const GPtrArray *candidates = targets != NULL ? targets : everyone;
  const GPtrArray *pool;

  RUSH_EACH (RushBeing, being, candidates)
    if (!being->dead && being != attacker
        && (targets != NULL
            || (rush_being_is_friend (being) != rush_being_is_friend (attacker)
                && !rush_being_is_gone (play->rules, being)))
        && has_attack_on (bout, attacker, being))
      g_ptr_array_add (rush_being_is_helpless (play->rules, being) ? down : standing, being);
  pool = standing->len > 0 ? standing : down;
  if (pool->len == 0)
    return NULL;
  return g_ptr_array_index (pool, targets != NULL
                                      ? turn % pool->len
                                      : (guint) rush_roller_pick (play->roller, (int) pool->len));
}

static gboolean
is_ready (const RushRules *rules, const RushBeing *being)
{
  return !being->acted && rush_being_check_able (rules, being, NULL);
}

static gboolean
has_light_weapon_ready (const RushCampaign *campaign, const GPtrArray *attackers)
{
  RUSH_EACH (const RushBeing, attacker, attackers)
    if (is_ready (&campaign->rules, attacker) && !rush_order_swings_last (campaign, attacker))
      return TRUE;
  return FALSE;
}

gboolean
rush_play_assault (RushPlay *play, const GPtrArray *attackers, const GPtrArray *targets,
                   int modifier, GError **error)
{
  g_autoptr (RushBout) bout = rush_bout_new (play);
  gboolean heavy_waits = has_light_weapon_ready (play->campaign, attackers);
  guint n_attackers = 0;

  RUSH_EACH (RushBeing, attacker, attackers)
    {
      RushSwing swing = { attacker, .modifier = modifier };
      gboolean attacked = FALSE;

      /* Heavy weapons strike early only when the referee sends them in by themselves. */
      if (heavy_waits && rush_order_turn (play->campaign, attacker) == RUSH_TURN_TO_COME
          && rush_order_swings_last (play->campaign, attacker))
        {
          rush_play_log (play, RUSH_LOG_NOTE, _ ("%s has a heavy weapon, and strikes later"),
                         attacker->name);
          continue;
        }

      /* Making the last attack of a round sets attacks_made back to 0. */
      while (is_ready (play->rules, attacker) && (!attacked || attacker->attacks_made > 0))
        {
          if (swing.target == NULL || swing.target->dead)
            swing.target = pick_target (bout, attacker, targets, n_attackers);
          if (swing.target == NULL)
            break;
          if (!swing_once (bout, &swing, error))
            return FALSE;
          attacked = TRUE;
        }
      if (attacked && attacker->attacks_made > 0)
        rush_play_take_turn (play, attacker);
      n_attackers += attacked;
    }
  return n_attackers > 0
         || rush_fail (error, RUSH_ERROR_REFUSED,
                       _ ("None of them has both an attack left and a target"));
}

gboolean
rush_play_breathe (RushPlay *play, RushBeing *breather, const GPtrArray *targets, GError **error)
{
  g_autoptr (RushBout) bout = rush_bout_new (play);
  const RushCombatant *source = rush_bout_enter (bout, breather);
  const RushTrait *breath = source->figures->breath;
  int damage;

  if (breath == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has no breath weapon"), breather->name);
  if (!rush_being_check_able (play->rules, breather, error))
    return FALSE;

  damage = rush_fight_roll_breath (&bout->fight, source);
  breather->breaths++;
  rush_play_take_turn (play, breather);
  rush_play_log (play, RUSH_LOG_WARNING, _ ("%s breathes for %d, use %d of %d today"),
                 breather->name, damage, breather->breaths,
                 rush_rules_number (play->rules, "breath-uses"));
  RUSH_EACH (RushBeing, being, targets)
    if (!being->dead && being != breather)
      {
        RushCombatant *target = rush_bout_enter (bout, being);

        rush_fight_blast (&bout->fight, target, damage, breath->against, breath->save,
                          target->figures->saves[RUSH_PERIL_BREATH], "breath");
      }
  return TRUE;
}
