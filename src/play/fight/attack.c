#include "play/fight/attack.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "play/fight/live-fight.h"
#include "play/fight/order.h"
#include "play/health.h"
#include "rules/creature/gear.h"
#include "rules/creature/sanity.h"
#include "rules/creature/traits.h"

static gboolean
is_a (gconstpointer record, const RushRecordType *record_type)
{
  return record != NULL && ((const RushRecord *) record)->record_type == record_type;
}

/* Returns a new reference to the attack's weapon, or NULL for a natural or unarmed attack. */
static RushItem *
ref_weapon (const RushAttackRequest *request, const RushRules *rules)
{
  if (is_a (request->with, &rush_item_type))
    return rush_record_ref (request->with);
  if (is_a (request->with, &rush_row_type))
    return rush_item_new (rush_goods_find (rules, ((const RushRow *) request->with)->id), 1);
  return request->with == NULL ? rush_record_ref (rush_creature_weapon (rules, request->attacker))
                               : NULL;
}

static gboolean
choose_strike (const RushAttackRequest *request, const RushRules *rules,
               const RushCombatStats *stats, RushStrike *strike, GError **error)
{
  const RushCreature *attacker = request->attacker;
  guint index = 0;

  *strike = *rush_fight_nth_strike (stats, attacker->fight.attacks_made);
  if (is_a (request->with, &rush_attack_type)
      && g_ptr_array_find (attacker->monster->attacks, request->with, &index)
      && (int) index < stats->n_strikes)
    *strike = stats->strikes[index];
  return !request->backstab || rush_strike_backstab (strike, rules, attacker)
         || rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s cannot backstab"), attacker->name);
}

double
rush_attack_request_chance (const RushAttackRequest *request, const RushRules *rules,
                            gboolean *futile)
{
  g_autoptr (RushItem) weapon = ref_weapon (request, rules);
  RushCombatStats stats[2];
  RushCombatant attacker;
  RushCombatant target;
  RushStrike strike;
  RushFight fight;

  rush_fight_init (&fight, rules, NULL);
  rush_combat_stats_init (&stats[0], rules, request->attacker, weapon);
  rush_combat_stats_init (&stats[1], rules, request->target, NULL);
  rush_combatant_init (&attacker, rules, request->attacker, &stats[0]);
  rush_combatant_init (&target, rules, request->target, &stats[1]);
  if (!choose_strike (request, rules, &stats[0], &strike, NULL))
    return -1;
  if (futile != NULL)
    *futile = !rush_fight_can_harm (&attacker, &strike, &target);
  return rush_fight_hit_chance (&fight, &attacker, &strike, &target, request->modifier);
}

int
rush_creature_attacks_left (const RushRules *rules, const RushCreature *creature,
                            const RushCreature *target)
{
  RushCombatStats stats[2];
  int attacks;

  rush_combat_stats_init (&stats[0], rules, creature, NULL);
  if (target != NULL)
    rush_combat_stats_init (&stats[1], rules, target, NULL);
  attacks = rush_fight_count_attacks (&stats[0], target != NULL ? &stats[1] : NULL);
  return creature->fight.acted ? 0 : MAX (1, attacks - creature->fight.attacks_made);
}

/* A creature that has never carried the ammunition is taken not to count it. */
static void
spend_ammunition (RushPlay *play, RushCreature *creature, const RushItem *weapon)
{
  RushItem *shot = rush_creature_ammunition (play->rules, creature, weapon);
  g_autofree char *title = NULL;

  if (shot == NULL)
    return;
  shot->count = MAX (shot->count - 1, 0);
  if (shot->count > 0)
    return;
  title = rush_item_title (play->rules, shot);
  rush_play_log (play, RUSH_LOG_WARNING, _ ("%s has none left: %s"), creature->name, title);
}

static void
attack_without_target (RushLiveFight *live_fight, const RushAttackRequest *request,
                       const RushCombatant *attacker)
{
  RushPlay *play = live_fight->play;
  int bonus = rush_fight_attack_bonus (attacker, live_fight->strike, NULL) + request->modifier;
  int roll = rush_roller_die (play->roller, RUSH_D20);
  g_autofree char *ac =
      rush_rules_format_ac (play->rules, rush_rules_flip_ac (play->rules, roll + bonus));
  gboolean is_natural_20 = rush_fight_is_natural_20 (&live_fight->fight, live_fight->strike, roll);
  gboolean critical = FALSE;
  int damage = request->called_damage;

  rush_sanity_note_roll (play->rules, request->attacker, roll);
  rush_play_add_breakdown (play, "%d%+d = %d", roll, bonus, roll + bonus);
  if (damage == 0 || is_natural_20)
    {
      int rolled = rush_fight_roll_damage (&live_fight->fight, live_fight->strike, roll, &critical);

      damage = MAX (damage, rolled);
    }
  else
    critical =
        rush_fight_is_top_damage (&live_fight->fight, attacker, live_fight->strike, NULL, damage);

  if (is_natural_20)
    rush_play_log (play, RUSH_LOG_ROLL, _ ("%s hits any AC for %d, a critical"),
                   request->attacker->name, MAX (damage, 1));
  else
    rush_play_log (play, RUSH_LOG_ROLL,
                   critical ? _ ("%s hits AC %s or worse for %d, a critical")
                            : _ ("%s hits AC %s or worse for %d"),
                   request->attacker->name, ac, MAX (damage, 1));
}

static gboolean
attack_once (RushLiveFight *live_fight, const RushAttackRequest *request, GError **error)
{
  RushPlay *play = live_fight->play;
  RushCreature *creature = request->attacker;
  g_autoptr (RushItem) weapon = ref_weapon (request, play->rules);
  RushCombatant *attacker = rush_live_fight_enter_armed (live_fight, creature, weapon);
  RushCombatant *target =
      request->target != NULL ? rush_live_fight_enter (live_fight, request->target) : NULL;
  int attacks = rush_fight_count_attacks (attacker->stats, target != NULL ? target->stats : NULL);
  RushStrike strike;

  if (!choose_strike (request, play->rules, attacker->stats, &strike, error))
    return FALSE;
  g_clear_pointer (&creature->fight.declared_spell, g_free);
  if (++creature->fight.attacks_made >= attacks || request->backstab
      || (strike.sorts & RUSH_STRIKE_ALTERNATIVE) != 0)
    rush_play_take_turn (play, creature);

  rush_live_fight_set_attacker (live_fight, creature, &strike, weapon);
  if (target == NULL)
    attack_without_target (live_fight, request, attacker);
  else if (request->call != RUSH_CALL_NOTHING)
    rush_fight_apply_hit (&live_fight->fight, attacker, &strike, target, request->called_damage,
                          request->call == RUSH_CALL_HIT ? rush_fight_is_top_damage (
                              &live_fight->fight, attacker, &strike, target, request->called_damage)
                                                         : request->call == RUSH_CALL_CRITICAL);
  else if (request->called_damage > 0)
    rush_fight_attack_for (&live_fight->fight, attacker, &strike, target, request->modifier,
                           request->called_damage);
  else
    rush_fight_attack (&live_fight->fight, attacker, &strike, target, request->modifier);
  rush_live_fight_set_attacker (live_fight, NULL, NULL, NULL);
  spend_ammunition (play, creature, weapon);
  return TRUE;
}

gboolean
rush_play_attack (RushPlay *play, const RushAttackRequest *request, GError **error)
{
  g_autoptr (RushLiveFight) live_fight = rush_live_fight_new (play);

  if (request->attacker == request->target)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is both attacker and target"),
                      request->attacker->name);
  return rush_creature_check_able (play->rules, request->attacker, error)
         && (request->target == NULL || rush_creature_check_alive (request->target, error))
         && attack_once (live_fight, request, error);
}

/* The attacks that a fighter has against weak foes do not pass on to a strong one. */
static gboolean
has_attack_on (RushLiveFight *live_fight, RushCreature *attacker, RushCreature *target)
{
  const RushCombatStats *stats;

  if (attacker->fight.attacks_made == 0)
    return TRUE;
  stats = rush_live_fight_enter (live_fight, attacker)->stats;
  return stats->cleaves == 0
         || attacker->fight.attacks_made < rush_fight_count_attacks (
                stats, rush_live_fight_enter (live_fight, target)->stats);
}

/* Helpless creatures are picked only if no other target is left. */
static RushCreature *
pick_target (RushLiveFight *live_fight, RushCreature *attacker, const GPtrArray *targets,
             guint turn)
{
  RushPlay *play = live_fight->play;
  g_autoptr (GPtrArray) everyone =
      targets == NULL ? rush_campaign_list_creatures (play->campaign) : NULL;
  g_autoptr (GPtrArray) standing = g_ptr_array_new ();
  g_autoptr (GPtrArray) down = g_ptr_array_new ();
  const GPtrArray *candidates = targets != NULL ? targets : everyone;
  const GPtrArray *pool;

  RUSH_EACH (RushCreature, creature, candidates)
    if (!creature->dead && creature != attacker
        && (targets != NULL
            || (rush_creature_is_friend (creature) != rush_creature_is_friend (attacker)
                && !rush_creature_is_gone (play->rules, creature)))
        && has_attack_on (live_fight, attacker, creature))
      g_ptr_array_add (rush_creature_is_helpless (play->rules, creature) ? down : standing,
                       creature);
  pool = standing->len > 0 ? standing : down;
  if (pool->len == 0)
    return NULL;
  return g_ptr_array_index (pool, targets != NULL
                                      ? turn % pool->len
                                      : (guint) rush_roller_pick (play->roller, (int) pool->len));
}

static gboolean
is_ready (const RushRules *rules, const RushCreature *creature)
{
  return !creature->fight.acted && rush_creature_check_able (rules, creature, NULL);
}

static gboolean
has_light_weapon_ready (const RushCampaign *campaign, const GPtrArray *attackers)
{
  RUSH_EACH (const RushCreature, attacker, attackers)
    if (is_ready (&campaign->rules, attacker) && !rush_order_swings_last (campaign, attacker))
      return TRUE;
  return FALSE;
}

gboolean
rush_play_assault (RushPlay *play, const GPtrArray *attackers, const GPtrArray *targets,
                   int modifier, GError **error)
{
  g_autoptr (RushLiveFight) live_fight = rush_live_fight_new (play);
  gboolean heavy_waits = has_light_weapon_ready (play->campaign, attackers);
  guint n_attackers = 0;

  RUSH_EACH (RushCreature, attacker, attackers)
    {
      RushAttackRequest request = { attacker, .modifier = modifier };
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
      while (is_ready (play->rules, attacker) && (!attacked || attacker->fight.attacks_made > 0))
        {
          if (request.target == NULL || request.target->dead)
            request.target = pick_target (live_fight, attacker, targets, n_attackers);
          if (request.target == NULL)
            break;
          if (!attack_once (live_fight, &request, error))
            return FALSE;
          attacked = TRUE;
        }
      if (attacked && attacker->fight.attacks_made > 0)
        rush_play_take_turn (play, attacker);
      n_attackers += attacked;
    }
  return n_attackers > 0
         || rush_fail (error, RUSH_ERROR_REFUSED,
                       _ ("None of them has both an attack left and a target"));
}

gboolean
rush_play_breathe (RushPlay *play, RushCreature *breather, const GPtrArray *targets, GError **error)
{
  g_autoptr (RushLiveFight) live_fight = rush_live_fight_new (play);
  const RushCombatant *source = rush_live_fight_enter (live_fight, breather);
  const RushTrait *breath = source->stats->breath;
  int damage;

  if (breath == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has no breath weapon"), breather->name);
  if (!rush_creature_check_able (play->rules, breather, error))
    return FALSE;

  damage = rush_fight_roll_breath (&live_fight->fight, source);
  breather->breaths++;
  rush_play_take_turn (play, breather);
  rush_play_log (play, RUSH_LOG_WARNING, _ ("%s breathes for %d, use %d of %d today"),
                 breather->name, damage, breather->breaths,
                 rush_rules_number (play->rules, "breath-uses"));
  RUSH_EACH (RushCreature, creature, targets)
    if (!creature->dead && creature != breather)
      {
        RushCombatant *target = rush_live_fight_enter (live_fight, creature);

        rush_fight_blast (&live_fight->fight, target, damage, breath->against, breath->save,
                          target->stats->saves[RUSH_SAVE_KIND_BREATH], "breath");
      }
  return TRUE;
}
