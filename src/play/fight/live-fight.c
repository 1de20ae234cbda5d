#include "play/fight/live-fight.h"

#include <glib/gi18n.h>

#include "base/language.h"
#include "base/words.h"
#include "play/clock/timers.h"
#include "play/fight/order.h"
#include "play/fight/spawn.h"
#include "play/health.h"
#include "rules/calendar.h"
#include "rules/creature/levels.h"
#include "rules/creature/sanity.h"
#include "rules/creature/slots.h"
#include "rules/creature/traits.h"

/* Only a round that is never ended has this many hits. */
#define MOST_HITS 4000

typedef struct
{
  RushCombatant combatant; /* Must be first, so that the two pointers can be cast */
  RushCombatStats stats;
  RushMonster *stat_block; /* Kept alive for the stats, since a drain replaces the creature's */
} Entrant;

static void
entrant_free (gpointer data)
{
  rush_record_unref (((Entrant *) data)->stat_block);
  g_free (data);
}

static void
entrant_init (Entrant *self, const RushRules *rules, RushCreature *creature, const RushItem *weapon)
{
  rush_record_unref (self->stat_block);
  self->stat_block = rush_record_ref (creature->monster);
  rush_combat_stats_init (&self->stats, rules, creature, weapon);
  rush_combatant_init (&self->combatant, rules, creature, &self->stats);
}

static RushLogKind
log_kind_for (const RushCreature *creature, gboolean is_good)
{
  return is_good == rush_creature_is_friend (creature) ? RUSH_LOG_GOOD : RUSH_LOG_BAD;
}

static RushHit *
record_hit (RushLiveFight *self, const RushCreature *attacker, const RushCreature *target)
{
  GPtrArray *hits = self->play->campaign->encounter->hits;
  RushHit *hit = rush_record_new (&rush_hit_type);

  if (hits->len >= MOST_HITS)
    g_ptr_array_remove_index (hits, 0);
  hit->attacker = attacker != NULL ? attacker->id : 0;
  hit->target = target->id;
  g_ptr_array_add (hits, hit);
  return hit;
}

/* Returns the record for damage to @target, or NULL. Damage from no attack is recorded only if
 * there is an earlier hit to trade, since the target may stay dead after that trade. */
static RushHit *
ensure_hit (RushLiveFight *self, const RushCreature *target)
{
  if (self->hit != NULL && self->hit->target != target->id)
    self->hit = NULL;
  if (self->hit == NULL)
    RUSH_EACH (const RushHit, earlier, self->play->campaign->encounter->hits)
      if (earlier->target == target->id)
        {
          self->hit = record_hit (self, NULL, target);
          break;
        }
  return self->hit;
}

static void
show_d20 (RushLiveFight *self, const RushEvent *event, const char *against)
{
  rush_sanity_note_roll (self->play->rules, event->subject->creature, event->roll);
  rush_play_show_d20 (self->play, event->roll, event->amount, against);
}

static void
on_attack_rolled (RushLiveFight *self, const RushEvent *event)
{
  const RushRules *rules = self->play->rules;
  g_autofree char *ac = rush_rules_format_ac (rules, rush_rules_flip_ac (rules, event->needed));
  g_autofree char *against = g_strdup_printf (_ ("AC %s"), ac);

  if (self->strike->title != NULL)
    rush_play_add_breakdown (self->play, "%s", rush_translate (self->strike->title));
  show_d20 (self, event, against);
}

static void
on_hit (RushLiveFight *self, const RushEvent *event, RushCreature *target)
{
  const char *attacker = self->actor->name;

  self->hit = record_hit (self, (self->strike->sorts & RUSH_STRIKE_SPELL) == 0 ? self->actor : NULL,
                          target);
  self->hit->critical = event->flag;
  self->damage_logged = event->amount > 0;
  target->blooded = (event->subject->state & RUSH_STATE_BLOODED) != 0;
  if (event->amount == 0)
    rush_play_log (self->play, log_kind_for (target, FALSE), _ ("%s hits %s"), attacker,
                   target->name);
  else
    rush_play_log (self->play, log_kind_for (target, FALSE),
                   event->flag ? _ ("%s hits %s for %d, a critical") : _ ("%s hits %s for %d"),
                   attacker, target->name, event->amount);
}

static void
on_saved (RushLiveFight *self, const RushEvent *event, const RushCreature *creature)
{
  g_autofree char *target = g_strdup_printf ("%d", event->needed);
  RushLogKind kind = log_kind_for (creature, event->flag);

  show_d20 (self, event, target);
  if (event->word == NULL)
    rush_play_log (self->play, kind, event->flag ? _ ("%s saves") : _ ("%s fails a save"),
                   creature->name);
  else
    rush_play_log (self->play, kind,
                   event->flag ? _ ("%s saves against %s") : _ ("%s fails a save against %s"),
                   creature->name, rush_hazard_name (self->play->rules, event->word));
}

static void
lose_spell (RushLiveFight *self, RushCreature *creature, RushHit *hit)
{
  g_autofree char *id = g_steal_pointer (&creature->fight.declared_spell);
  const RushSpell *spell = rush_rulebook_find (self->play->rules->book, RUSH_KIND_SPELL, id);

  /* A stat block has no slot to spend. */
  if (spell == NULL
      || (creature->monster == NULL
          && !rush_creature_spend_spell (self->play->rules, creature, spell)))
    return;
  if (hit != NULL)
    rush_set_text (&hit->lost_spell, id);
  rush_play_log (self->play, log_kind_for (creature, FALSE), _ ("%s loses the spell %s"),
                 creature->name, rush_entry_title (&spell->entry));
}

static void
on_wounded (RushLiveFight *self, const RushEvent *event, RushCreature *creature)
{
  RushHit *hit = ensure_hit (self, creature);

  /* On a tie everyone acts at once, so whoever could act when the turn began still can. */
  if (rush_order_acts_at_once (self->play->campaign, creature))
    creature->fight.last_blow = TRUE;
  if (hit != NULL)
    {
      hit->damage = MIN (hit->damage + event->amount, RUSH_MAX_NUMBER);
      hit->unbound = hit->unbound || creature->bound;
    }
  creature->hp = event->subject->hp;
  creature->bound = FALSE;
  creature->days_rested = 0;
  creature->fresh_wounds = MIN (creature->fresh_wounds + event->amount, RUSH_MAX_HP);
  if (!self->damage_logged)
    rush_play_log (self->play, log_kind_for (creature, FALSE),
                   _ ("%s takes %d damage, and has %d of %d HP"), creature->name, event->amount,
                   creature->hp, creature->hp_max);
  self->damage_logged = FALSE;
  lose_spell (self, creature, hit);
}

static void
on_died (RushLiveFight *self, const RushEvent *event, RushCreature *creature)
{
  RushPlay *play = self->play;
  RushHit *hit = ensure_hit (self, creature);
  int back_at = rush_time_next_full_moon (play->rules, play->campaign->time);

  if (creature->dead)
    return;
  if (rush_order_acts_at_once (play->campaign, creature))
    creature->fight.last_blow = TRUE;
  creature->dead = TRUE;
  creature->died_at = play->campaign->time;
  if (hit != NULL)
    {
      hit->killed = TRUE;
      hit->slain_outright = event->flag;
    }

  if (rush_creature_trait (play->rules, creature, "returns") != NULL
      && rush_play_start_timer (play, RUSH_TIMER_RETURN, creature->name, back_at, NULL))
    {
      g_autofree char *when = rush_time_to_string (back_at);

      rush_play_log (play, RUSH_LOG_MILESTONE,
                     _ ("%s dissolves, and will be back by the full moon, %s"), creature->name,
                     when);
    }
  else if ((event->subject->stats->nature & RUSH_NATURE_INERT) != 0)
    rush_play_log (play, log_kind_for (creature, FALSE), _ ("%s is destroyed"), creature->name);
  else if (creature->role == RUSH_ROLE_MONSTER)
    rush_play_log (play, log_kind_for (creature, FALSE), _ ("%s dies"), creature->name);
  else
    rush_play_announce (play, creature, _ ("%s dies"), creature->name);
}

static void
on_afflicted (RushLiveFight *self, const RushEvent *event, RushCreature *creature)
{
  RushHit *hit = ensure_hit (self, creature);

  if (rush_order_acts_at_once (self->play->campaign, creature)
      && (event->subject->state & RUSH_STATE_HELPLESS) != 0)
    creature->fight.last_blow = TRUE;
  if (rush_play_add_condition (self->play, creature, event->word, NULL, event->amount)
      && hit != NULL)
    rush_words_add (&hit->conditions, event->word);
}

static void
on_drained (RushLiveFight *self, const RushEvent *event, RushCreature *creature)
{
  RushHit *hit = ensure_hit (self, creature);
  g_autoptr (GPtrArray) spells = rush_record_list_new ();
  int drained = rush_creature_levels_drained (creature);
  int hp = creature->hp;

  RUSH_EACH (RushHeldSpell, held, creature->spells)
    g_ptr_array_add (spells, rush_record_ref (held));
  rush_play_drain (self->play, creature, event->amount);
  entrant_init ((Entrant *) event->subject, self->play->rules, creature, NULL);
  if (hit == NULL)
    return;

  hit->drained += rush_creature_levels_drained (creature) - drained;
  hit->drained_hp = CLAMP (hit->drained_hp + hp - creature->hp, 0, RUSH_MAX_NUMBER);
  hit->killed = hit->slain_outright = creature->dead;
  RUSH_EACH (RushHeldSpell, held, spells)
    if (!g_ptr_array_find (creature->spells, held, NULL))
      g_ptr_array_add (hit->forgotten, rush_record_ref (held));
}

static void
on_weapon_fed (RushLiveFight *self, const RushCreature *creature)
{
  if (self->weapon == NULL)
    return;
  self->weapon->kills++;
  if (self->hit != NULL)
    rush_set_text (&self->hit->fed, self->weapon->name);
  rush_play_log (self->play, log_kind_for (creature, TRUE), _ ("%s grows stronger with the kill"),
                 rush_translate (self->weapon->name));
}

static void
on_event (const RushEvent *event, gpointer data)
{
  RushLiveFight *self = data;
  RushPlay *play = self->play;
  RushCreature *creature;

  if (event->kind == RUSH_EVENT_ROLLED)
    {
      rush_play_show_last_roll (play);
      return;
    }

  creature = event->subject->creature;
  switch (event->kind)
    {
    case RUSH_EVENT_ROLLED:
      break;
    case RUSH_EVENT_ATTACKED:
      on_attack_rolled (self, event);
      break;
    case RUSH_EVENT_MISSED:
      rush_play_log (play, RUSH_LOG_ROLL, _ ("%s misses %s"), self->actor->name, creature->name);
      break;
    case RUSH_EVENT_HIT:
      on_hit (self, event, creature);
      break;
    case RUSH_EVENT_UNHARMED:
      if (event->word != NULL)
        rush_play_log (play, log_kind_for (creature, TRUE), _ ("%s is immune to %s"),
                       creature->name, rush_hazard_name (play->rules, event->word));
      else
        rush_play_log (play, log_kind_for (creature, TRUE),
                       _ ("%s hits %s, who is immune to that weapon"), self->actor->name,
                       creature->name);
      break;
    case RUSH_EVENT_SAVED:
      on_saved (self, event, creature);
      break;
    case RUSH_EVENT_WOUNDED:
      on_wounded (self, event, creature);
      break;
    case RUSH_EVENT_BLED:
      creature->hp = event->subject->hp;
      rush_play_log (play, RUSH_LOG_WARNING, _ ("%s bleeds, and is at %d HP"), creature->name,
                     creature->hp);
      break;
    case RUSH_EVENT_HEALED:
      creature->hp = event->subject->hp;
      creature->fresh_wounds = MIN (creature->fresh_wounds, creature->hp_max - creature->hp);
      rush_play_log (play, log_kind_for (creature, TRUE), _ ("%s heals %d, and has %d of %d HP"),
                     creature->name, event->amount, creature->hp, creature->hp_max);
      break;
    case RUSH_EVENT_FELL:
      rush_play_log (play, RUSH_LOG_WARNING, _ ("%s falls unconscious"), creature->name);
      break;
    case RUSH_EVENT_DIED:
      on_died (self, event, creature);
      break;
    case RUSH_EVENT_AFFLICTED:
      on_afflicted (self, event, creature);
      break;
    case RUSH_EVENT_DRAINED:
      on_drained (self, event, creature);
      break;
    case RUSH_EVENT_WEAPON_GREW:
      on_weapon_fed (self, creature);
      break;
    case RUSH_EVENT_UNAFFECTED:
      rush_play_log (play, RUSH_LOG_NOTE, _ ("The spell does nothing to %s"), creature->name);
      break;
    case RUSH_EVENT_RESISTED:
      rush_play_add_breakdown (play, _ ("magic resistance: %d vs %d%%"), event->roll,
                               event->needed);
      if (event->flag)
        rush_play_log (play, log_kind_for (creature, TRUE), _ ("%s resists the spell"),
                       creature->name);
      break;
    case RUSH_EVENT_COMMANDED:
      rush_play_enlist (play, creature, rush_creature_is_friend (self->actor) ? self->actor : NULL);
      break;
    }
}

RushLiveFight *
rush_live_fight_new (RushPlay *play)
{
  RushLiveFight *self = g_new0 (RushLiveFight, 1);

  self->play = play;
  self->entrants = g_ptr_array_new_with_free_func (entrant_free);
  rush_fight_init (&self->fight, play->rules, play->roller);
  self->fight.sink = on_event;
  self->fight.sink_data = self;
  return self;
}

void
rush_live_fight_free (RushLiveFight *self)
{
  g_ptr_array_unref (self->entrants);
  g_free (self);
}

RushCombatant *
rush_live_fight_enter_armed (RushLiveFight *self, RushCreature *creature, const RushItem *weapon)
{
  Entrant *entrant;

  RUSH_EACH (Entrant, entered, self->entrants)
    if (entered->combatant.creature == creature)
      return &entered->combatant;

  entrant = g_new0 (Entrant, 1);
  entrant_init (entrant, self->play->rules, creature, weapon);
  g_ptr_array_add (self->entrants, entrant);
  return &entrant->combatant;
}

RushCombatant *
rush_live_fight_enter (RushLiveFight *self, RushCreature *creature)
{
  return rush_live_fight_enter_armed (self, creature, NULL);
}

void
rush_live_fight_set_attacker (RushLiveFight *self, RushCreature *actor, const RushStrike *strike,
                              RushItem *weapon)
{
  self->actor = actor;
  self->strike = strike;
  self->weapon = weapon;
  self->hit = NULL;
}
