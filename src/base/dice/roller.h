/* The roller supplies every roll: first real dice that were typed in, then a seeded generator. */
#pragma once

#include <glib.h>

#define RUSH_MAX_DICE 1000
#define RUSH_SHOWN_FACES 12

/* A throw is several dice of one size rolled together, as in 4d6kh3+1. */
typedef struct
{
  int count;
  int sides;
  int keep; /* 0 sums them all, +N the highest N and -N the lowest N */
  int bonus;
} RushThrow;

typedef struct
{
  int value;
  gboolean is_total; /* "=11": the total of one roll's dice, not one face */
} RushTypedRoll;

/* This records the faces that a throw showed, for the log. A typed total leaves no faces. */
typedef struct
{
  RushThrow throw;
  int total;
  int n_faces;
  int faces[RUSH_SHOWN_FACES];
} RushThrowResult;

typedef enum
{
  RUSH_MISROLL_NONE,
  RUSH_MISROLL_IMPOSSIBLE,
  RUSH_MISROLL_PARTIAL,
  RUSH_MISROLL_TOTAL,    /* A total that several throws cannot make */
  RUSH_MISROLL_UNSUMMED, /* A total for throws that are not simply added up */
} RushMisroll;

/* A roller is a plain value that never allocates. It replaces a typed roll that does not fit with a
 * generated one and notes the misroll, so a command checks only once, at its end. */
typedef struct
{
  guint64 state;
  const RushTypedRoll *typed;
  guint n_typed;
  RushThrowResult last;
  RushMisroll misroll;
  RushThrow misrolled_throw;
  int misrolled_value;
} RushRoller;

void rush_roller_init (RushRoller *self, guint64 seed);

/* Queues real dice, which must outlive their use, and forgets any earlier misroll. */
void rush_roller_queue_typed (RushRoller *self, const RushTypedRoll *rolls, guint n_rolls);

/* Records that the typed rolls did not fit @throw. The first misroll is the one reported. */
void rush_roller_reject (RushRoller *self, RushMisroll why, RushThrow throw, int value);
gboolean rush_roller_check (const RushRoller *self, GError **error);

/* Returns the total with its bonus, and records the faces in self->last. */
int rush_roller_throw (RushRoller *self, RushThrow throw);

int rush_throw_min (RushThrow throw);
int rush_throw_max (RushThrow throw);
char *rush_throw_to_string (RushThrow throw);

/* Returns text such as "2d6+1: 3 + 4 + 1 = 8", "1d20: 14" or "2d6kh1: 5, 2 → 5". */
char *rush_throw_result_to_string (const RushThrowResult *result);

/* Returns 0 to @n - 1 from the generator, for choices that no real die is asked to make. This is
 * SplitMix64; scaling 32 bits of it has a bias far below anything that play can show. */
static inline int
rush_roller_pick (RushRoller *self, int n)
{
  guint64 z = self->state += 0x9e3779b97f4a7c15U;

  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
  return (int) (((z >> 32) * (guint64) n) >> 32);
}

/* Rolls one die without recording it in self->last. It is inline for the forecast's sake. */
static inline int
rush_roller_die (RushRoller *self, int sides)
{
  if (G_UNLIKELY (self->n_typed > 0))
    return rush_roller_throw (self, (RushThrow){ 1, sides });
  return 1 + rush_roller_pick (self, sides);
}
