#include "campaign/forecast/skirmish.h"

#include <string.h>

#include "campaign/forecast/forecast.h"
#include "rules/being/levels.h"
#include "rules/being/muster.h"
#include "rules/fight/morale.h"

#define OUT (RUSH_STATE_DEAD | RUSH_STATE_GONE)

static void
lose_level (RushSkirmish *self, RushFighter *fighter)
{
  RushCombatant *combatant = &fighter->combatant;
  const RushMold *greater = fighter->mold;
  const RushMold *lesser = greater->drained;
  gint64 hp_max;

  if (lesser == NULL)
    {
      rush_fight_slay (&self->fight, combatant);
      return;
    }

  hp_max = (gint64) combatant->hp_max * lesser->fresh.hp_max / greater->fresh.hp_max;
  fighter->mold = lesser;
  combatant->figures = &lesser->figures;
  combatant->hp_max = (int) MAX (hp_max, 1);
  combatant->hp = MIN (combatant->hp, combatant->hp_max);
  if (combatant->hp <= lesser->figures.death_at)
    rush_fight_slay (&self->fight, combatant);

  if (self->lineup->has_choosers)
    rush_repertoire_carry_over (&lesser->repertoire, &greater->repertoire, fighter->stocks);
  if (fighter->deed == RUSH_DEED_CAST && fighter->spell != NULL)
    fighter->spell = rush_repertoire_find (&lesser->repertoire, fighter->spell);
}

static void
on_drained (const RushEvent *event, gpointer self)
{
  if (event->kind == RUSH_EVENT_DRAINED)
    for (int i = 0; i < event->amount && (event->subject->state & RUSH_STATE_DEAD) == 0; i++)
      lose_level (self, (RushFighter *) event->subject);
}

RushSkirmish *
rush_skirmish_new (const RushLineup *lineup)
{
  RushSkirmish *self = g_new0 (RushSkirmish, 1);
  gsize count = rush_lineup_count (lineup);

  self->lineup = lineup;
  self->fight = lineup->fight;
  self->fight.roller = &self->roller;
  self->fight.sink = lineup->has_drain ? on_drained : NULL;
  self->fight.sink_data = self;
  self->n_fighters = (int) count;
  self->fighters = g_new0 (RushFighter, count);
  for (int camp = 0; camp < RUSH_N_CAMPS; camp++)
    self->standing[camp] = g_new (RushFighter *, count);
  self->groups = g_new (RushGroupState, lineup->n_groups);
  self->actors = g_new (RushFighter *, count + 1);
  self->targets = g_new (RushCombatant *, count);
  self->stocks = g_new (int, RUSH_MAX_STOCKS *count);
  return self;
}

void
rush_skirmish_free (RushSkirmish *self)
{
  g_free (self->fighters);
  for (int camp = 0; camp < RUSH_N_CAMPS; camp++)
    g_free (self->standing[camp]);
  g_free (self->groups);
  g_free (self->actors);
  g_free (self->targets);
  g_free (self->stocks);
  g_free (self);
}

static inline void
stand (RushSkirmish *self, RushFighter *fighter)
{
  fighter->place = self->n_standing[fighter->camp]++;
  self->standing[fighter->camp][fighter->place] = fighter;
}

static inline void
step_out (RushSkirmish *self, RushFighter *fighter)
{
  RushFighter *last = self->standing[fighter->camp][--self->n_standing[fighter->camp]];

  self->standing[fighter->camp][fighter->place] = last;
  last->place = fighter->place;
  fighter->place = -1;
}

void
rush_skirmish_settle (RushSkirmish *self, RushFighter *fighter)
{
  guint state = fighter->combatant.state;
  gboolean is_up = rush_combatant_is_up (&fighter->combatant);

  if (is_up && fighter->place < 0)
    stand (self, fighter);
  else if (!is_up && fighter->place >= 0)
    step_out (self, fighter);
  self->needs_upkeep |= !is_up && (state & RUSH_STATE_DEAD) == 0;

  if (fighter->group >= 0 && (state & OUT) != fighter->counted)
    {
      RushGroupState *group = &self->groups[fighter->group];

      group->dead += (state & ~fighter->counted & RUSH_STATE_DEAD) != 0;
      group->out += ((state & OUT) != 0) - (fighter->counted != 0);
      fighter->counted = state & OUT;
      self->is_shaken = TRUE;
    }
}

void
rush_skirmish_change_camp (RushSkirmish *self, RushFighter *fighter)
{
  if (fighter->place >= 0)
    step_out (self, fighter);
  if (fighter->group >= 0)
    self->groups[fighter->group].size--;
  fighter->group = -1;
  fighter->camp = !fighter->camp;
  fighter->combatant.state &= ~RUSH_STATE_GONE;
  rush_skirmish_settle (self, fighter);
}

static inline int
roll_hp (RushSkirmish *self, const RushMold *mold)
{
  int hp;

  if (G_UNLIKELY (!mold->has_plain_hit_dice))
    {
      RushBeing aged = *mold->being;

      if (aged.per_die == 0)
        rush_being_set_age (self->lineup->rules, &aged, 0, &self->roller);
      return rush_being_roll_hp (self->lineup->rules, &aged, &self->roller, NULL);
    }
  hp = rush_quick_dice_roll (&mold->hit_dice, &self->roller);
  return CLAMP (hp, 1, RUSH_MAX_HP);
}

static void
enter (RushSkirmish *self, RushFighter *fighter, const RushDetachment *detachment)
{
  int n_molds = (int) detachment->molds->len;
  const RushMold *mold =
      detachment->molds->pdata[n_molds > 1 ? rush_roller_pick (&self->roller, n_molds) : 0];

  fighter->combatant = mold->fresh;
  fighter->mold = mold;
  fighter->camp = detachment->camp;
  fighter->group = detachment->group;
  fighter->counted = 0;
  fighter->phase = mold->phase;
  fighter->rank = fighter->back_in = 0;
  fighter->deed = RUSH_DEED_ATTACK;
  if (detachment->is_rolled)
    fighter->combatant.hp = fighter->combatant.hp_max =
        detachment->hp > 0 ? detachment->hp : roll_hp (self, mold);
  if (self->lineup->ordering == RUSH_BY_DEXTERITY)
    {
      int rolled = detachment->is_rolled
                       ? rush_quick_dice_roll (&self->lineup->dexterity, &self->roller)
                       : 0;

      fighter->rank = rolled > 0 ? MIN (rolled, RUSH_MAX_SCORE) : mold->being->scores[RUSH_DEX];
    }
  if (self->lineup->has_choosers)
    {
      fighter->breaths = mold->being->breaths;
      fighter->next_undead = 0;
      fighter->stocks = self->stocks + (fighter - self->fighters) * RUSH_MAX_STOCKS;
      memcpy (fighter->stocks, mold->repertoire.stocks, mold->repertoire.n_stocks * sizeof (int));
    }

  fighter->place = -1;
  if (rush_combatant_is_up (&fighter->combatant))
    stand (self, fighter);
  else
    self->needs_upkeep = TRUE;
}

static void
muster (RushSkirmish *self)
{
  RushFighter *next = self->fighters;

  self->round = 0;
  self->is_shaken = FALSE;
  self->needs_upkeep = self->lineup->has_regeneration;
  memset (self->n_standing, 0, sizeof self->n_standing);
  memset (self->groups, 0, self->lineup->n_groups * sizeof (RushGroupState));
  RUSH_EACH (const RushDetachment, detachment, self->lineup->detachments)
    {
      for (int i = 0; i < detachment->count; i++)
        enter (self, next++, detachment);
      if (detachment->group >= 0)
        self->groups[detachment->group].size += detachment->count;
    }
}

static inline gboolean
is_over (const RushSkirmish *self)
{
  return self->n_standing[RUSH_FRIENDS] == 0 || self->n_standing[RUSH_FOES] == 0;
}

/* Returns whether anyone in the group checks morale. */
static gboolean
check_morale (RushSkirmish *self, int group)
{
  const RushTable *table = self->lineup->morale;
  const RushRow *row = NULL;
  const char *outcome = NULL;

  for (int i = self->lineup->n_members; i < self->n_fighters; i++)
    {
      RushFighter *fighter = &self->fighters[i];

      if (fighter->group != group || !rush_morale_applies (&fighter->combatant))
        continue;
      if (row == NULL)
        {
          row = rush_table_row_near (table, rush_fight_roll (&self->fight, table->die));
          outcome = rush_morale_outcome (row);
        }
      if (outcome == NULL)
        break;
      rush_morale_break (&self->fight, &fighter->combatant, outcome);
      rush_skirmish_settle (self, fighter);
    }
  return row != NULL;
}

static void
end_turn (RushSkirmish *self)
{
  if (!self->is_shaken || self->lineup->morale == NULL || is_over (self))
    return;
  self->is_shaken = FALSE;
  for (int i = 0; i < self->lineup->n_groups; i++)
    {
      RushGroupState *group = &self->groups[i];
      int occasions = rush_morale_occasions (group->size, group->dead, group->size - group->out);

      if (occasions > group->checks && check_morale (self, i))
        group->checks = occasions;
    }
}

/* Lists in actors, after the first @count, those of a camp who act in this phase. */
static inline int
gather (RushSkirmish *self, int count, int camp, int phase, gboolean last)
{
  RushFighter *const *standing = self->standing[camp];
  gboolean has_heavy = self->lineup->has_heavy;

  if (!has_heavy && self->lineup->acts_together)
    {
      memcpy (self->actors + count, standing, self->n_standing[camp] * sizeof (RushFighter *));
      return count + self->n_standing[camp];
    }
  for (int i = 0, n = self->n_standing[camp]; i < n; i++)
    {
      RushFighter *fighter = standing[i];

      self->actors[count] = fighter;
      count += fighter->phase == phase
               && (!has_heavy
                   || last == rush_sequence_swings_last (fighter->combatant.figures, self->round));
    }
  return count;
}

/* The actors are listed first, so that on a tie those who fall still strike. */
static void
play_rank (RushSkirmish *self, const int *initiative, int phase, int rank)
{
  gboolean last = rank > RUSH_RANK_SECOND_SIDE;
  int winner = initiative[RUSH_FOES] > initiative[RUSH_FRIENDS];
  int count = 0;

  /* Asking the winner first gives the same answers every round, which a processor can foresee. */
  if (rush_sequence_side_rank (initiative[winner], initiative[!winner], last) == rank)
    count = gather (self, count, winner, phase, last);
  if (rush_sequence_side_rank (initiative[!winner], initiative[winner], last) == rank)
    count = gather (self, count, !winner, phase, last);
  for (int i = 0; i < count; i++)
    if ((self->actors[i]->combatant.state & RUSH_STATE_GONE) == 0)
      rush_tactics_act (self, self->actors[i]);
  end_turn (self);
}

static void
play_by_sides (RushSkirmish *self)
{
  int last_rank = RUSH_RANK_SECOND_SIDE + (self->lineup->has_heavy ? RUSH_RANK_HEAVY_DELAY : 0);
  guint phases = self->lineup->phases;
  int initiative[RUSH_N_CAMPS];

  for (int camp = 0; camp < RUSH_N_CAMPS; camp++)
    initiative[camp] = rush_quick_dice_roll (&self->lineup->initiative, &self->roller);
  for (int phase = 0; phases != 0; phase++, phases >>= 1)
    for (int rank = RUSH_RANK_FIRST_SIDE; (phases & 1) != 0 && rank <= last_rank && !is_over (self);
         rank++)
      play_rank (self, initiative, phase, rank);
}

static void
take_own_turn (RushSkirmish *self, RushFighter *fighter)
{
  if (fighter->place < 0 || fighter->phase < 0 || is_over (self))
    return;
  rush_tactics_act (self, fighter);
  end_turn (self);
}

static int
dexterity_rank (const RushSkirmish *self, const RushFighter *fighter)
{
  return rush_sequence_dexterity_rank (
      fighter->rank, rush_sequence_swings_last (fighter->combatant.figures, self->round));
}

static int
compare_turns (gconstpointer a, gconstpointer b, gpointer self)
{
  const RushFighter *one = *(RushFighter *const *) a;
  const RushFighter *other = *(RushFighter *const *) b;

  return one->phase != other->phase ? one->phase - other->phase
                                    : dexterity_rank (self, one) - dexterity_rank (self, other);
}

static void
play_by_dexterity (RushSkirmish *self)
{
  int count = 0;

  for (int i = 0; i < self->n_fighters; i++)
    if (self->fighters[i].place >= 0)
      self->actors[count++] = &self->fighters[i];
  g_qsort_with_data (self->actors, count, sizeof (RushFighter *), compare_turns, self);
  for (int i = 0; i < count; i++)
    take_own_turn (self, self->actors[i]);
}

static void
play_by_segment (RushSkirmish *self)
{
  int segments = CLAMP (self->lineup->segments, 1, RUSH_MAX_SEGMENT);
  RushFighter *end = self->fighters + self->n_fighters;

  for (RushFighter *fighter = self->fighters; fighter < end; fighter++)
    if (fighter->rank > segments)
      fighter->rank -= segments;
    else if (fighter->place >= 0)
      {
        int segment = rush_quick_dice_roll (&self->lineup->segment_die, &self->roller);

        fighter->rank = CLAMP (segment, 1, RUSH_MAX_SEGMENT);
      }

  for (int segment = 1; segment <= segments && !is_over (self); segment++)
    for (RushFighter *fighter = self->fighters; fighter < end; fighter++)
      if (fighter->rank == segment && fighter->place >= 0)
        {
          const RushCombatant *combatant = &fighter->combatant;
          int quarters;

          take_own_turn (self, fighter);
          quarters = (combatant->hp * RUSH_HP_QUARTERS - 1) / MAX (combatant->hp_max, 1) + 1;
          fighter->rank += fighter->mold->delays[CLAMP (quarters, 0, RUSH_HP_QUARTERS)];
        }
}

static void
pass_round (RushSkirmish *self)
{
  for (int i = 0; i < self->n_fighters; i++)
    {
      RushFighter *fighter = &self->fighters[i];

      if ((fighter->combatant.state & RUSH_STATE_DEAD) != 0)
        continue;
      rush_fight_pass_round (&self->fight, &fighter->combatant);
      if (fighter->back_in > 0)
        {
          fighter->back_in -= self->fight.round_minutes;
          if (fighter->back_in <= 0)
            fighter->combatant.state &= ~RUSH_STATE_GONE;
        }
      rush_skirmish_settle (self, fighter);
    }
}

static void
play_round (RushSkirmish *self)
{
  if (self->lineup->has_choosers)
    for (int i = 0; i < self->n_fighters; i++)
      rush_tactics_declare (self, &self->fighters[i]);

  switch (self->lineup->ordering)
    {
    case RUSH_BY_SIDES:
      play_by_sides (self);
      break;
    case RUSH_BY_DEXTERITY:
      play_by_dexterity (self);
      break;
    case RUSH_BY_SEGMENT:
      play_by_segment (self);
      break;
    }
  if (self->needs_upkeep && !is_over (self))
    pass_round (self);
}

/* The victors finish off the fallen. If there are none, the fallen bleed with no one to help. */
static void
abandon_party (RushSkirmish *self)
{
  for (int i = 0; i < self->lineup->n_members; i++)
    {
      RushCombatant *member = &self->fighters[i].combatant;

      if (self->n_standing[RUSH_FOES] > 0 && (member->state & RUSH_STATE_GONE) == 0)
        rush_fight_slay (&self->fight, member);
      for (int round = 0;
           round < RUSH_FORECAST_ROUNDS && member->hp < 0 && (member->state & OUT) == 0; round++)
        rush_fight_pass_round (&self->fight, member);
    }
}

RushSkirmishEnd
rush_skirmish_play (RushSkirmish *self, guint64 seed)
{
  rush_roller_init (&self->roller, seed);
  muster (self);
  while (!is_over (self))
    {
      if (self->round == RUSH_FORECAST_ROUNDS)
        return RUSH_SKIRMISH_UNFINISHED;
      self->round++;
      play_round (self);
    }
  if (self->n_standing[RUSH_FRIENDS] > 0)
    return RUSH_SKIRMISH_WON;
  abandon_party (self);
  return RUSH_SKIRMISH_LOST;
}
