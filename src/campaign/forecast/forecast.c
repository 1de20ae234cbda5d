#include "campaign/forecast/forecast.h"

#include <glib/gi18n.h>
#include <math.h>

#include "campaign/forecast/account.h"
#include "campaign/forecast/skirmish.h"
#include "campaign/prep/plans.h"
#include "rules/error.h"

/* Fights times fighters. A size, and not a time, so that the answer is the same on any machine. */
#define USUAL_EFFORT 600000
#define TRIAL_EFFORT 60000
#define BATCH_EFFORT 4000
#define FEWEST_FIGHTS 100

/* Odd, and unrelated to the generator's own step, so that no two fights share their rolls. */
#define SEED_STEP 0xd1342543de82ef95U

#define NORMAL_95 1.96
#define EVEN 0.5

typedef struct
{
  const RushLineup *lineup;
  const RushForecastOptions *options;
  int fights;
  int batch;
  int next; /* The first fight that no thread has taken */
} Work;

static gboolean
is_cancelled (const RushForecastOptions *options)
{
  return options->cancelled != NULL && g_atomic_int_get (options->cancelled) != 0;
}

static const RushCombatant *
fresh_member (const RushLineup *lineup, int index)
{
  const RushDetachment *member = g_ptr_array_index (lineup->detachments, index);

  return &((const RushMold *) member->molds->pdata[0])->fresh;
}

static void
clear_fate (gpointer fate)
{
  g_free (((RushFate *) fate)->name);
}

static RushForecast *
start_tally (const RushLineup *lineup)
{
  RushForecast *self = g_new0 (RushForecast, 1);

  self->fates = g_array_new (FALSE, FALSE, sizeof (RushFate));
  g_array_set_clear_func (self->fates, clear_fate);
  for (int i = 0; i < lineup->n_members; i++)
    {
      const RushCombatant *member = fresh_member (lineup, i);
      RushFate fate = { member->being->id, g_strdup (member->being->name) };

      g_array_append_val (self->fates, fate);
      self->party_hp += MAX (member->hp, 0);
    }
  self->hp_step = self->party_hp / RUSH_FORECAST_HP_STEPS + 1;
  return self;
}

static void
count_fight (RushForecast *self, const RushSkirmish *skirmish, RushSkirmishEnd end)
{
  int lost = self->party_hp;
  guint deaths = 0;

  for (guint i = 0; i < self->fates->len; i++)
    {
      const RushCombatant *member = &skirmish->fighters[i].combatant;
      gboolean is_dead = (member->state & RUSH_STATE_DEAD) != 0;

      g_array_index (self->fates, RushFate, i).deaths += is_dead;
      deaths += is_dead;
      lost -= MAX (member->hp, 0) * !is_dead;
    }
  lost = MAX (lost, 0);
  self->fights++;
  self->wins += end == RUSH_SKIRMISH_WON;
  self->unfinished += end == RUSH_SKIRMISH_UNFINISHED;
  self->any_die += deaths > 0;
  self->all_die += deaths == self->fates->len;
  self->by_rounds[skirmish->round]++;
  self->by_hp_lost[lost / self->hp_step]++;
  self->hp_lost += lost;
}

/* Whole numbers add up alike in any order, which is why threads cannot change the answer. */
static void
add_tally (RushForecast *self, const RushForecast *other)
{
  self->fights += other->fights;
  self->wins += other->wins;
  self->unfinished += other->unfinished;
  self->any_die += other->any_die;
  self->all_die += other->all_die;
  self->hp_lost += other->hp_lost;
  for (guint i = 0; i < self->fates->len; i++)
    g_array_index (self->fates, RushFate, i).deaths +=
        g_array_index (other->fates, RushFate, i).deaths;
  for (guint i = 0; i < G_N_ELEMENTS (self->by_rounds); i++)
    self->by_rounds[i] += other->by_rounds[i];
  for (guint i = 0; i < G_N_ELEMENTS (self->by_hp_lost); i++)
    self->by_hp_lost[i] += other->by_hp_lost[i];
}

/* Returns the RushForecast of the fights that this thread took. */
static gpointer
play_fights (gpointer data)
{
  Work *work = data;
  g_autoptr (RushSkirmish) skirmish = rush_skirmish_new (work->lineup);
  RushForecast *tally = start_tally (work->lineup);
  guint64 seed = work->options->seed;

  while (!is_cancelled (work->options))
    {
      int first = g_atomic_int_add (&work->next, work->batch);
      int end = MIN (first + work->batch, work->fights);

      if (first >= end)
        break;
      for (int i = first; i < end; i++)
        count_fight (tally, skirmish, rush_skirmish_play (skirmish, seed + i * SEED_STEP));
    }
  return tally;
}

/* With 0 @fights, as many as @effort allows. */
static RushForecast *
play (const RushLineup *lineup, const RushForecastOptions *options, int fights, int effort,
      GError **error)
{
  int size = rush_lineup_count (lineup);
  Work work = { lineup, options,
                fights > 0 ? fights : MAX (effort / size / FEWEST_FIGHTS, 1) * FEWEST_FIGHTS,
                BATCH_EFFORT / size + 1 };
  int n_helpers = CLAMP (options->threads, 1, RUSH_MAX_THREADS) - 1;
  GThread *helpers[RUSH_MAX_THREADS];
  g_autoptr (RushForecast) self = NULL;

  /* Fewer threads give the same answer. */
  for (int i = 0; i < n_helpers; i++)
    {
      helpers[i] = g_thread_try_new ("forecast", play_fights, &work, NULL);
      if (helpers[i] == NULL)
        n_helpers = i;
    }
  self = play_fights (&work);
  for (int i = 0; i < n_helpers; i++)
    {
      g_autoptr (RushForecast) share = g_thread_join (helpers[i]);

      add_tally (self, share);
    }
  if (self->fights == work.fights)
    return g_steal_pointer (&self);
  rush_fail (error, RUSH_ERROR_REFUSED, _ ("The forecast was stopped"));
  return NULL;
}

RushForecast *
rush_forecast_new (const RushCampaign *campaign, const GPtrArray *bands,
                   const RushForecastOptions *options, GError **error)
{
  g_autoptr (RushLineup) lineup = rush_lineup_new (campaign, bands, options->rested, error);
  RushForecast *self = NULL;

  if (lineup != NULL)
    self = play (lineup, options, MIN (options->fights, RUSH_MAX_FIGHTS), USUAL_EFFORT, error);
  if (self != NULL)
    {
      self->tactics = rush_lineup_describe_tactics (lineup);
      self->left_out = rush_lineup_describe_left_out (lineup);
    }
  return self;
}

void
rush_forecast_free (RushForecast *self)
{
  g_array_unref (self->fates);
  g_strfreev (self->tactics);
  g_strfreev (self->left_out);
  g_free (self);
}

double
rush_forecast_chance (const RushForecast *self, int count)
{
  return (double) count / self->fights;
}

double
rush_forecast_mean_rounds (const RushForecast *self)
{
  double rounds = 0;

  for (guint i = 0; i < G_N_ELEMENTS (self->by_rounds); i++)
    rounds += (double) i * self->by_rounds[i];
  return rounds / self->fights;
}

double
rush_forecast_mean_hp_lost (const RushForecast *self)
{
  return (double) self->hp_lost / self->fights;
}

/* An even chance is the hardest to pin down, so its margin serves for all. */
double
rush_forecast_margin (const RushForecast *self)
{
  return NORMAL_95 * EVEN / sqrt (self->fights);
}

/* Doubles the number until the party would more often lose, and then halves the gap. */
gboolean
rush_forecast_even_fight (const RushCampaign *campaign, const GPtrArray *bands, guint band,
                          const RushForecastOptions *options, RushEvenFight *even, GError **error)
{
  g_autoptr (RushLineup) lineup = rush_lineup_new (campaign, bands, options->rested, error);
  RushEvenFight easy = { 0 };
  RushEvenFight hard = { 0 };
  RushDetachment *varied;
  int most;

  if (lineup == NULL)
    return FALSE;
  varied = g_ptr_array_index (lineup->detachments, lineup->detachments->len - bands->len + band);
  most = RUSH_MAX_MONSTERS - rush_bands_count (bands) + varied->count;
  while (hard.count > 0 ? hard.count - easy.count > 1 : easy.count < most)
    {
      g_autoptr (RushForecast) trial = NULL;
      double win;

      varied->count =
          hard.count > 0 ? (easy.count + hard.count) / 2 : CLAMP (2 * easy.count, 1, most);
      trial = play (lineup, options, 0, TRIAL_EFFORT, error);
      if (trial == NULL)
        return FALSE;
      win = rush_forecast_chance (trial, trial->wins);
      *(win > EVEN ? &easy : &hard) = (RushEvenFight){ varied->count, win };
    }
  *even = hard.count == 0 || (easy.count > 0 && easy.win - EVEN < EVEN - hard.win) ? easy : hard;
  return TRUE;
}
