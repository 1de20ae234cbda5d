#include "base/dice/roller.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "base/error.h"

void
rush_roller_init (RushRoller *self, guint64 seed)
{
  *self = (RushRoller){ .state = seed };
}

void
rush_roller_queue_typed (RushRoller *self, const RushTypedRoll *rolls, guint n_rolls)
{
  self->typed = rolls;
  self->n_typed = n_rolls;
  self->misroll = RUSH_MISROLL_NONE;
}

void
rush_roller_reject (RushRoller *self, RushMisroll why, RushThrow throw, int value)
{
  if (self->misroll == RUSH_MISROLL_NONE)
    {
      self->misroll = why;
      self->misrolled_throw = throw;
      self->misrolled_throw.bonus = 0;
      self->misrolled_value = value;
    }
  self->n_typed = 0;
}

gboolean
rush_roller_check (const RushRoller *self, GError **error)
{
  if (self->misroll == RUSH_MISROLL_NONE)
    return TRUE;

  if (self->misroll == RUSH_MISROLL_TOTAL)
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("These dice cannot total %d"),
                      self->misrolled_value);
  if (self->misroll == RUSH_MISROLL_UNSUMMED)
    return rush_fail (error, RUSH_ERROR_INVALID,
                      _ ("These dice are not simply added up, so give a number for each"));

  g_autofree char *dice = rush_throw_to_string (self->misrolled_throw);
  if (self->misroll == RUSH_MISROLL_IMPOSSIBLE)
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("%s cannot show %d"), dice,
                      self->misrolled_value);
  return rush_fail (error, RUSH_ERROR_INVALID,
                    _ ("Give a number for each die of %s, or their total as in “=7”"), dice);
}

static int
dice_kept (RushThrow throw)
{
  return throw.keep ? MIN (ABS (throw.keep), throw.count) : throw.count;
}

int
rush_throw_min (RushThrow throw)
{
  return dice_kept (throw) + throw.bonus;
}

int
rush_throw_max (RushThrow throw)
{
  return dice_kept (throw) * throw.sides + throw.bonus;
}

static int
take_typed (RushRoller *self)
{
  self->n_typed--;
  return (self->typed++)->value;
}

/* A d10 shows its ten as 0, and percentile dice show their hundred as 00. */
static int
read_face (int shown, int sides)
{
  return shown == 0 && (sides == 10 || sides == 100 || sides == 1000) ? sides : shown;
}

static gboolean
take_total (RushRoller *self, RushThrow throw)
{
  if (self->n_typed == 0 || !self->typed->is_total)
    return FALSE;

  int total = take_typed (self);
  /* Several dice make one d100, so its 00 may be given as a total. */
  if (throw.count == 1 && throw.sides >= 100)
    total = read_face (total, throw.sides);
  if (total < dice_kept (throw) || total > dice_kept (throw) * throw.sides)
    {
      rush_roller_reject (self, RUSH_MISROLL_IMPOSSIBLE, throw, total);
      return FALSE;
    }
  self->last.total = total + throw.bonus;
  return TRUE;
}

static int
take_face (RushRoller *self, RushThrow throw)
{
  if (self->n_typed == 0 || self->typed->is_total)
    rush_roller_reject (self, RUSH_MISROLL_PARTIAL, throw, 0);
  else if (read_face (self->typed->value, throw.sides) < 1 || self->typed->value > throw.sides)
    rush_roller_reject (self, RUSH_MISROLL_IMPOSSIBLE, (RushThrow){ 1, throw.sides },
                        self->typed->value);
  else
    return read_face (take_typed (self), throw.sides);
  return 1 + rush_roller_pick (self, throw.sides);
}

static int
compare_faces (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

int
rush_roller_throw (RushRoller *self, RushThrow throw)
{
  int faces[RUSH_MAX_DICE];
  RushThrowResult *result = &self->last;

  g_return_val_if_fail (throw.count <= RUSH_MAX_DICE, 0);

  result->throw = throw;
  result->total = throw.bonus;
  result->n_faces = 0;
  if (throw.count <= 0 || take_total (self, throw))
    return result->total;

  gboolean typed = self->n_typed > 0;
  for (int i = 0; i < throw.count; i++)
    {
      faces[i] = typed ? take_face (self, throw) : 1 + rush_roller_pick (self, throw.sides);
      if (i < RUSH_SHOWN_FACES)
        result->faces[result->n_faces++] = faces[i];
    }

  /* The house rules' weapons keep one of two, too often to call on a sort. */
  if (throw.count == 2 && ABS (throw.keep) == 1)
    {
      result->total += throw.keep > 0 ? MAX (faces[0], faces[1]) : MIN (faces[0], faces[1]);
      return result->total;
    }

  int kept = dice_kept (throw);
  int first = throw.keep > 0 ? throw.count - kept : 0;
  if (kept < throw.count)
    qsort (faces, throw.count, sizeof faces[0], compare_faces);
  for (int i = first; i < first + kept && i < throw.count; i++)
    result->total += faces[i];
  return result->total;
}

char *
rush_throw_to_string (RushThrow throw)
{
  if (throw.count == 0)
    return g_strdup_printf ("%d", throw.bonus);

  GString *text = g_string_new (NULL);
  g_string_printf (text, "%dd%d", throw.count, throw.sides);
  if (throw.keep)
    g_string_append_printf (text, "%s%d", throw.keep > 0 ? "kh" : "kl", ABS (throw.keep));
  if (throw.bonus)
    g_string_append_printf (text, "%+d", throw.bonus);
  return g_string_free (text, FALSE);
}

char *
rush_throw_result_to_string (const RushThrowResult *result)
{
  g_autofree char *dice = rush_throw_to_string (result->throw);

  if (result->throw.count == 0)
    return g_steal_pointer (&dice);
  if (result->n_faces < result->throw.count || (result->n_faces == 1 && !result->throw.bonus))
    return g_strdup_printf ("%s: %d", dice, result->total);

  g_autoptr (GString) faces = g_string_new (NULL);
  const char *joint = result->throw.keep ? ", " : " + ";
  for (int i = 0; i < result->n_faces; i++)
    g_string_append_printf (faces, "%s%d", i ? joint : "", result->faces[i]);
  if (result->throw.keep)
    return g_strdup_printf ("%s: %s → %d", dice, faces->str, result->total);
  if (result->throw.bonus)
    g_string_append_printf (faces, " %s %d", result->throw.bonus > 0 ? "+" : "−",
                            ABS (result->throw.bonus));
  return g_strdup_printf ("%s: %s = %d", dice, faces->str, result->total);
}
