#include "base/dice/odds.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <stdlib.h>

#include "base/dice/dice-tree.h"
#include "base/error.h"

#define MAX_OUTCOMES 1000000
#define MAX_STEPS 5e7
#define STEPS_PER_EXP 10
#define STEPS_PER_SORTED 50

/* Takes @steps from @budget before the work is done. Returns FALSE if a limit is passed. */
static gboolean
spend_budget (double *budget, double steps, double n_outcomes)
{
  *budget -= steps;
  return *budget >= 0 && n_outcomes <= MAX_OUTCOMES;
}

static RushOdds *
odds_new (gsize room)
{
  RushOdds *self = g_new0 (RushOdds, 1);

  self->outcomes = g_new0 (RushOutcome, room);
  return self;
}

static void
add_outcome (RushOdds *self, int total, double chance)
{
  self->outcomes[self->n_outcomes++] = (RushOutcome){ total, chance };
}

/* Adds one die to a sum of like dice, whose @n totals have the chances in @sums. Only the rising
 * half is worked out and then mirrored, because on the falling half the running sum would drown
 * the tiny chances of the tail. */
static int
add_die (double *sums, double *scratch, int n, int sides)
{
  int n_after = n + sides - 1;
  int half = (n_after + 1) / 2;
  double window = 0;

  for (int i = 0; i < half; i++)
    {
      window += (i < n ? sums[i] : 0) - (i >= sides ? sums[i - sides] : 0);
      scratch[i] = window / sides;
    }
  for (int i = 0; i < half; i++)
    sums[i] = sums[n_after - 1 - i] = scratch[i];
  return n_after;
}

static void
sum_all (RushThrow throw, double *chances, double *scratch)
{
  chances[0] = 1;
  for (int i = 0, n = 1; i < throw.count; i++)
    n = add_die (chances, scratch, n, throw.sides);
}

/* Returns the chance that the lowest kept die shows @face, and that exactly @above dice beat it. */
static double
chance_of_cut (RushThrow throw, int face, int above, const double *log_factorials)
{
  double log_higher = above ? above * log (throw.sides - face) : 0;
  double log_common = log_factorials[throw.count] - log_factorials[above] + log_higher
                      - throw.count * log (throw.sides);
  double log_lower = face > 1 ? log (face - 1) : 0;
  int most_below = face > 1 ? throw.count - ABS (throw.keep) : 0;
  double chance = 0;

  for (int below = 0; below <= most_below; below++)
    chance += exp (log_common + below * log_lower - log_factorials[below]
                   - log_factorials[throw.count - above - below]);
  return chance;
}

/* Once the lowest kept face is known, the dice above it are a plain sum of smaller dice. */
static void
sum_highest (RushThrow throw, double *chances, double *scratch, int n_totals)
{
  g_autofree double *log_factorials = g_new0 (double, throw.count + 1);
  g_autofree double *sums = g_new0 (double, n_totals);
  int keep = ABS (throw.keep);

  for (int i = 2; i <= throw.count; i++)
    log_factorials[i] = log_factorials[i - 1] + log (i);

  for (int face = 1; face <= throw.sides; face++)
    {
      int n = 1;

      sums[0] = 1;
      for (int above = 0; above < (face < throw.sides ? keep : 1); above++)
        {
          double cut = chance_of_cut (throw, face, above, log_factorials);

          if (above > 0)
            n = add_die (sums, scratch, n, throw.sides - face);
          for (int i = 0; i < n; i++)
            chances[keep * (face - 1) + above + i] += cut * sums[i];
        }
    }
}

static RushOdds *
odds_of_throw (const RushDiceNode *node, double *budget)
{
  RushThrow throw = node->throw;
  int n_totals = node->max - node->min + 1;
  double keep = ABS (throw.keep);
  double steps =
      throw.keep ? throw.sides * keep * ((keep - 1) * throw.sides / 2 + throw.count * STEPS_PER_EXP)
                 : (double) throw.count * n_totals;

  if (!spend_budget (budget, steps, n_totals))
    return NULL;

  g_autofree double *chances = g_new0 (double, n_totals);
  g_autofree double *scratch = g_new0 (double, n_totals);
  RushOdds *self = odds_new (n_totals);

  if (throw.keep)
    sum_highest (throw, chances, scratch, n_totals);
  else
    sum_all (throw, chances, scratch);
  /* Keeping the lowest is keeping the highest with every die turned over. */
  for (int i = 0; i < n_totals; i++)
    add_outcome (self, node->min + i, chances[throw.keep < 0 ? n_totals - 1 - i : i]);
  return self;
}

static int
compare_totals (const void *a, const void *b)
{
  int x = ((const RushOutcome *) a)->total;
  int y = ((const RushOutcome *) b)->total;

  return (x > y) - (x < y);
}

/* For totals that lie far apart, as in 1d6*1000: lists every pair, then joins equal totals. */
static RushOdds *
combine_sparse (RushNodeKind kind, const RushOdds *a, const RushOdds *b)
{
  RushOdds *self = odds_new ((gsize) a->n_outcomes * b->n_outcomes);

  for (const RushOutcome *x = a->outcomes; x < a->outcomes + a->n_outcomes; x++)
    for (const RushOutcome *y = b->outcomes; y < b->outcomes + b->n_outcomes; y++)
      add_outcome (self, (int) rush_node_apply (kind, x->total, y->total), x->chance * y->chance);

  guint n_pairs = self->n_outcomes;
  qsort (self->outcomes, n_pairs, sizeof (RushOutcome), compare_totals);
  self->n_outcomes = 1;
  for (guint i = 1; i < n_pairs; i++)
    if (self->outcomes[i].total == self->outcomes[self->n_outcomes - 1].total)
      self->outcomes[self->n_outcomes - 1].chance += self->outcomes[i].chance;
    else
      self->outcomes[self->n_outcomes++] = self->outcomes[i];
  return self;
}

static RushOdds *
combine_dense (const RushDiceNode *node, const RushOdds *a, const RushOdds *b)
{
  int span = node->max - node->min + 1;
  g_autofree double *chances = g_new0 (double, span);
  /* A possible total can be too unlikely for a double, so a chance of zero proves nothing. */
  g_autofree guint8 *possible = g_new0 (guint8, span);
  RushOdds *self = odds_new (span);

  for (const RushOutcome *x = a->outcomes; x < a->outcomes + a->n_outcomes; x++)
    for (const RushOutcome *y = b->outcomes; y < b->outcomes + b->n_outcomes; y++)
      {
        gint64 slot = rush_node_apply (node->kind, x->total, y->total) - node->min;

        chances[slot] += x->chance * y->chance;
        possible[slot] = TRUE;
      }
  for (int i = 0; i < span; i++)
    if (possible[i])
      add_outcome (self, node->min + i, chances[i]);
  return self;
}

static RushOdds *
combine (const RushDiceNode *node, const RushOdds *a, const RushOdds *b, double *budget)
{
  double span = (double) node->max - node->min + 1;
  double n_pairs = (double) a->n_outcomes * b->n_outcomes;

  if (span <= MIN (n_pairs * STEPS_PER_SORTED, MAX_OUTCOMES))
    return spend_budget (budget, n_pairs + span, span) ? combine_dense (node, a, b) : NULL;
  return spend_budget (budget, n_pairs * STEPS_PER_SORTED, n_pairs)
             ? combine_sparse (node->kind, a, b)
             : NULL;
}

static RushOdds *
odds_of_d66 (int count, double *budget)
{
  g_autoptr (RushOdds) one = odds_new (36);
  RushOdds *self = odds_new (1);

  for (int i = 0; i < 36; i++)
    add_outcome (one, 11 + i / 6 * 10 + i % 6, 1.0 / 36);
  add_outcome (self, 0, 1);
  for (int i = 1; i <= count && self; i++)
    {
      g_autoptr (RushOdds) before = self;
      RushDiceNode sum = { RUSH_NODE_ADD, .min = 11 * i, .max = 66 * i };

      self = combine (&sum, before, one, budget);
    }
  return self;
}

static RushOdds *
odds_of_node (const RushDice *dice, int index, double *budget)
{
  const RushDiceNode *node = &dice->nodes[index];

  if (node->kind == RUSH_NODE_THROW)
    return odds_of_throw (node, budget);
  if (node->kind == RUSH_NODE_D66)
    return odds_of_d66 (node->throw.count, budget);
  if (rush_node_is_operator (node))
    {
      g_autoptr (RushOdds) left = odds_of_node (dice, node->left, budget);
      g_autoptr (RushOdds) right = left ? odds_of_node (dice, node->right, budget) : NULL;

      return right ? combine (node, left, right, budget) : NULL;
    }

  RushOdds *self = odds_new (2);
  if (node->min == node->max)
    add_outcome (self, node->min, 1);
  else
    {
      add_outcome (self, 0, (double) (node->throw.sides - node->number) / node->throw.sides);
      add_outcome (self, 1, (double) node->number / node->throw.sides);
    }
  return self;
}

/* Summing in pairs from both ends, about the middle, gives even dice their mean without a trace
 * of rounding: 350 for 100d6, and not 350.00000000000006. */
static double
mean_of (const RushOdds *self)
{
  const RushOutcome *low = self->outcomes;
  const RushOutcome *high = low + self->n_outcomes - 1;
  double middle = ((double) low->total + high->total) / 2;
  double offset = 0;

  for (; low < high; low++, high--)
    offset += (low->total - middle) * low->chance + (high->total - middle) * high->chance;
  if (low == high)
    offset += (low->total - middle) * low->chance;
  return middle + offset;
}

RushOdds *
rush_odds_new (const RushDice *dice, GError **error)
{
  double budget = MAX_STEPS;
  RushOdds *self = odds_of_node (dice, dice->n_nodes - 1, &budget);

  if (self)
    self->mean = mean_of (self);
  else
    rush_fail (error, RUSH_ERROR_LIMIT, _ ("%s has too many outcomes to work out its odds"),
               dice->text);
  return self;
}

void
rush_odds_free (RushOdds *self)
{
  if (self)
    g_free (self->outcomes);
  g_free (self);
}

double
rush_odds_exactly (const RushOdds *self, int total)
{
  RushOutcome key = { total };
  const RushOutcome *found =
      bsearch (&key, self->outcomes, self->n_outcomes, sizeof key, compare_totals);

  return found ? found->chance : 0;
}

double
rush_odds_at_least (const RushOdds *self, int total)
{
  double chance = 0;

  if (total <= self->outcomes[0].total)
    return 1;
  for (guint i = self->n_outcomes - 1; self->outcomes[i].total >= total; i--)
    chance += self->outcomes[i].chance;
  return MIN (chance, 1);
}
