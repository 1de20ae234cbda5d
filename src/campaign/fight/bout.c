#include "campaign/fight/bout.h"

#include <glib/gi18n.h>

#include "campaign/fight/order.h"
#include "campaign/fight/spawn.h"
#include "campaign/health.h"
#include "campaign/timers.h"
#include "rules/being/levels.h"
#include "rules/being/sanity.h"
#include "rules/being/slots.h"
#include "rules/being/traits.h"
#include "rules/calendar.h"
#include "rules/language.h"
#include "rules/words.h"

/* A round has as many only if it is never ended. */
#define MOST_HITS 4000

typedef struct
{
  RushCombatant combatant; /* First, so that a pointer to it is one to the entrant */
  RushFigures figures;
  RushMonster *stat_block; /* The figures point into it, and draining replaces the being's */
} Entrant;

static void
entrant_free (gpointer data)
{
  rush_record_unref (((Entrant *) data)->stat_block);
  g_free (data);
}

static void
entrant_resolve (Entrant *self, const RushRules *rules, RushBeing *being, const RushItem *weapon)
{
  rush_record_unref (self->stat_block);
  self->stat_block = rush_record_ref (being->monster);
  rush_figures_init (&self->figures, rules, being, weapon);
  rush_combatant_init (&self->combatant, rules, being, &self->figures);
}

static RushLogKind
news_for (const RushBeing *being, gboolean is_good)
{
  return is_good == rush_being_is_friend (being) ? RUSH_LOG_GOOD : RUSH_LOG_BAD;
}

static RushHit *
record_hit (RushBout *self, const RushBeing *attacker, const RushBeing *target)
{
  GPtrArray *hits = self->play->campaign->encounter->hits;
  RushHit *hit = rush_record_new (&rush_hit_shape);

  if (hits->len >= MOST_HITS)
    g_ptr_array_remove_index (hits, 0);
  hit->attacker = attacker != NULL ? attacker->id : 0;
  hit->target = target->id;
  g_ptr_array_add (hits, hit);
  return hit;
}

/* Other damage is recorded too while there is a hit to trade, because it may keep a death true. */
static RushHit *
hit_on (RushBout *self, const RushBeing *target)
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
work_roll (RushBout *self, const RushEvent *event, const char *against)
{
  rush_sanity_note_roll (self->play->rules, event->subject->being, event->roll);
  rush_play_show_d20 (self->play, event->roll, event->amount, against);
}

static void
on_swung (RushBout *self, const RushEvent *event)
{
  const RushRules *rules = self->play->rules;
  g_autofree char *ac = rush_rules_format_ac (rules, rush_rules_flip_ac (rules, event->needed));
  g_autofree char *against = g_strdup_printf (_ ("AC %s"), ac);

  if (self->strike->title != NULL)
    rush_play_work (self->play, "%s", rush_translate (self->strike->title));
  work_roll (self, event, against);
}

static void
on_hit (RushBout *self, const RushEvent *event, RushBeing *target)
{
  const char *attacker = self->actor->name;

  self->hit = record_hit (self, (self->strike->sorts & RUSH_STRIKE_SPELL) == 0 ? self->actor : NULL,
                          target);
  self->hit->critical = event->flag;
  self->wound_told = event->amount > 0;
  target->blooded = (event->subject->state & RUSH_STATE_BLOODED) != 0;
  if (event->amount == 0)
    rush_play_log (self->play, news_for (target, FALSE), _ ("%s hits %s"), attacker, target->name);
  else
    rush_play_log (self->play, news_for (target, FALSE),
                   event->flag ? _ ("%s hits %s for %d, a critical") : _ ("%s hits %s for %d"),
                   attacker, target->name, event->amount);
}

static void
on_saved (RushBout *self, const RushEvent *event, const RushBeing *being)
{
  g_autofree char *target = g_strdup_printf ("%d", event->needed);
  RushLogKind kind = news_for (being, event->flag);

  work_roll (self, event, target);
  if (event->word == NULL)
    rush_play_log (self->play, kind, event->flag ? _ ("%s saves") : _ ("%s fails a save"),
                   being->name);
  else
    rush_play_log (self->play, kind,
                   event->flag ? _ ("%s saves against %s") : _ ("%s fails a save against %s"),
                   being->name, rush_hazard_name (self->play->rules, event->word));
}

static void
lose_spell (RushBout *self, RushBeing *being, RushHit *hit)
{
  g_autofree char *id = g_steal_pointer (&being->casting);
  const RushSpell *spell = rush_rulebook_find (self->play->rules->book, RUSH_KIND_SPELL, id);

  /* A stat block has no slot to spend. */
  if (spell == NULL
      || (being->monster == NULL && !rush_being_spend_spell (self->play->rules, being, spell)))
    return;
  if (hit != NULL)
    rush_set_text (&hit->lost_spell, id);
  rush_play_log (self->play, news_for (being, FALSE), _ ("%s loses the spell %s"), being->name,
                 rush_entry_title (&spell->entry));
}

static void
on_wounded (RushBout *self, const RushEvent *event, RushBeing *being)
{
  RushHit *hit = hit_on (self, being);

  /* On a tie everyone acts at once, so whoever could act when the turn began still can. */
  if (rush_order_acts_at_once (self->play->campaign, being))
    being->last_blow = TRUE;
  if (hit != NULL)
    {
      hit->damage = MIN (hit->damage + event->amount, RUSH_MAX_NUMBER);
      hit->unbound = hit->unbound || being->bound;
    }
  being->hp = event->subject->hp;
  being->bound = FALSE;
  being->days_rested = 0;
  being->fresh_wounds = MIN (being->fresh_wounds + event->amount, RUSH_MAX_HP);
  if (!self->wound_told)
    rush_play_log (self->play, news_for (being, FALSE),
                   _ ("%s takes %d damage, and has %d of %d HP"), being->name, event->amount,
                   being->hp, being->hp_max);
  self->wound_told = FALSE;
  lose_spell (self, being, hit);
}

static void
on_died (RushBout *self, const RushEvent *event, RushBeing *being)
{
  RushPlay *play = self->play;
  RushHit *hit = hit_on (self, being);
  int back_at = rush_time_next_full_moon (play->rules, play->campaign->time);

  if (being->dead)
    return;
  if (rush_order_acts_at_once (play->campaign, being))
    being->last_blow = TRUE;
  being->dead = TRUE;
  being->died_at = play->campaign->time;
  if (hit != NULL)
    {
      hit->killed = TRUE;
      hit->slain_outright = event->flag;
    }

  if (rush_being_trait (play->rules, being, "returns") != NULL
      && rush_play_start_timer (play, RUSH_TIMER_RETURN, being->name, back_at, NULL))
    {
      g_autofree char *when = rush_time_to_string (back_at);

      rush_play_log (play, RUSH_LOG_MILESTONE,
                     _ ("%s dissolves, and will be back by the full moon, %s"), being->name, when);
    }
  else if ((event->subject->figures->nature & RUSH_NATURE_INERT) != 0)
    rush_play_log (play, news_for (being, FALSE), _ ("%s is destroyed"), being->name);
  else if (being->role == RUSH_ROLE_MONSTER)
    rush_play_log (play, news_for (being, FALSE), _ ("%s dies"), being->name);
  else
    rush_play_announce (play, being, _ ("%s dies"), being->name);
}

static void
on_afflicted (RushBout *self, const RushEvent *event, RushBeing *being)
{
  RushHit *hit = hit_on (self, being);

  if (rush_order_acts_at_once (self->play->campaign, being)
      && (event->subject->state & RUSH_STATE_HELPLESS) != 0)
    being->last_blow = TRUE;
  if (rush_play_afflict (self->play, being, event->word, NULL, event->amount) && hit != NULL)
    rush_words_add (&hit->conditions, event->word);
}

static void
on_drained (RushBout *self, const RushEvent *event, RushBeing *being)
{
  RushHit *hit = hit_on (self, being);
  g_autoptr (GPtrArray) spells = rush_record_list_new ();
  int drained = rush_being_levels_drained (being);
  int hp = being->hp;

  RUSH_EACH (RushHeldSpell, held, being->spells)
    g_ptr_array_add (spells, rush_record_ref (held));
  rush_play_drain (self->play, being, event->amount);
  entrant_resolve ((Entrant *) event->subject, self->play->rules, being, NULL);
  if (hit == NULL)
    return;

  hit->drained += rush_being_levels_drained (being) - drained;
  hit->drained_hp = CLAMP (hit->drained_hp + hp - being->hp, 0, RUSH_MAX_NUMBER);
  hit->killed = hit->slain_outright = being->dead;
  RUSH_EACH (RushHeldSpell, held, spells)
    if (!g_ptr_array_find (being->spells, held, NULL))
      g_ptr_array_add (hit->forgotten, rush_record_ref (held));
}

static void
on_fed (RushBout *self, const RushBeing *being)
{
  if (self->weapon == NULL)
    return;
  self->weapon->kills++;
  if (self->hit != NULL)
    rush_set_text (&self->hit->fed, self->weapon->name);
  rush_play_log (self->play, news_for (being, TRUE), _ ("%s grows stronger with the kill"),
                 rush_translate (self->weapon->name));
}

static void
on_event (const RushEvent *event, gpointer data)
{
  RushBout *self = data;
  RushPlay *play = self->play;
  RushBeing *being;

  if (event->kind == RUSH_EVENT_ROLLED)
    {
      rush_play_show_fall (play);
      return;
    }

  being = event->subject->being;
  switch (event->kind)
    {
    case RUSH_EVENT_ROLLED:
      break;
    case RUSH_EVENT_SWUNG:
      on_swung (self, event);
      break;
    case RUSH_EVENT_MISSED:
      rush_play_log (play, RUSH_LOG_ROLL, _ ("%s misses %s"), self->actor->name, being->name);
      break;
    case RUSH_EVENT_HIT:
      on_hit (self, event, being);
      break;
    case RUSH_EVENT_UNHARMED:
      if (event->word != NULL)
        rush_play_log (play, news_for (being, TRUE), _ ("%s is immune to %s"), being->name,
                       rush_hazard_name (play->rules, event->word));
      else
        rush_play_log (play, news_for (being, TRUE), _ ("%s hits %s, who is immune to that weapon"),
                       self->actor->name, being->name);
      break;
    case RUSH_EVENT_SAVED:
      on_saved (self, event, being);
      break;
    case RUSH_EVENT_WOUNDED:
      on_wounded (self, event, being);
      break;
    case RUSH_EVENT_BLED:
      being->hp = event->subject->hp;
      rush_play_log (play, RUSH_LOG_WARNING, _ ("%s bleeds, and is at %d HP"), being->name,
                     being->hp);
      break;
    case RUSH_EVENT_HEALED:
      being->hp = event->subject->hp;
      being->fresh_wounds = MIN (being->fresh_wounds, being->hp_max - being->hp);
      rush_play_log (play, news_for (being, TRUE), _ ("%s heals %d, and has %d of %d HP"),
                     being->name, event->amount, being->hp, being->hp_max);
      break;
    case RUSH_EVENT_FELL:
      rush_play_log (play, RUSH_LOG_WARNING, _ ("%s falls unconscious"), being->name);
      break;
    case RUSH_EVENT_DIED:
      on_died (self, event, being);
      break;
    case RUSH_EVENT_AFFLICTED:
      on_afflicted (self, event, being);
      break;
    case RUSH_EVENT_DRAINED:
      on_drained (self, event, being);
      break;
    case RUSH_EVENT_FED:
      on_fed (self, being);
      break;
    case RUSH_EVENT_UNAFFECTED:
      rush_play_log (play, RUSH_LOG_NOTE, _ ("The spell does nothing to %s"), being->name);
      break;
    case RUSH_EVENT_RESISTED:
      rush_play_work (play, _ ("magic resistance: %d vs %d%%"), event->roll, event->needed);
      if (event->flag)
        rush_play_log (play, news_for (being, TRUE), _ ("%s resists the spell"), being->name);
      break;
    case RUSH_EVENT_COMMANDED:
      rush_play_enlist (play, being, rush_being_is_friend (self->actor) ? self->actor : NULL);
      break;
    }
}

RushBout *
rush_bout_new (RushPlay *play)
{
  RushBout *self = g_new0 (RushBout, 1);

  self->play = play;
  self->entrants = g_ptr_array_new_with_free_func (entrant_free);
  rush_fight_init (&self->fight, play->rules, play->roller);
  self->fight.sink = on_event;
  self->fight.sink_data = self;
  return self;
}

void
rush_bout_free (RushBout *self)
{
  g_ptr_array_unref (self->entrants);
  g_free (self);
}

RushCombatant *
rush_bout_enter_armed (RushBout *self, RushBeing *being, const RushItem *weapon)
{
  Entrant *entrant;

  RUSH_EACH (Entrant, entered, self->entrants)
    if (entered->combatant.being == being)
      return &entered->combatant;

  entrant = g_new0 (Entrant, 1);
  entrant_resolve (entrant, self->play->rules, being, weapon);
  g_ptr_array_add (self->entrants, entrant);
  return &entrant->combatant;
}

RushCombatant *
rush_bout_enter (RushBout *self, RushBeing *being)
{
  return rush_bout_enter_armed (self, being, NULL);
}

void
rush_bout_aim (RushBout *self, RushBeing *actor, const RushStrike *strike, RushItem *weapon)
{
  self->actor = actor;
  self->strike = strike;
  self->weapon = weapon;
  self->hit = NULL;
}
