/* One thread's field, on which a lineup fights again and again without allocating. skirmish.c has
 * the order of the fight, and tactics.c what each fighter does with its turn. */
#pragma once

#include "campaign/forecast/lineup.h"

typedef enum
{
  RUSH_DEED_ATTACK,
  RUSH_DEED_BREATHE,
  RUSH_DEED_TURN,
  RUSH_DEED_CAST,
} RushDeed;

typedef struct
{
  RushCombatant combatant; /* First, so that a pointer to it is one to the fighter */
  const RushMold *mold;
  int camp;
  int place; /* Among its camp's standing; -1 if it is not */
  int group;
  guint counted; /* Its state as its group last knew it */
  int phase;
  int rank; /* Its Dexterity or its segment, where individuals take turns */
  int back_in;

  RushDeed deed;
  int breaths;
  int next_undead;             /* The weakest type that it may still try to turn */
  const RushReadySpell *spell; /* NULL if a drain has taken it */
  int spell_in;
  int hp_when_declared;
  int *stocks;
} RushFighter;

typedef struct
{
  int size;
  int dead;
  int out; /* Dead or gone */
  int checks;
} RushGroupState;

typedef struct
{
  const RushLineup *lineup;
  RushRoller roller;
  RushFight fight;
  int round;
  gboolean is_shaken;    /* A group has had a loss since morale was last looked at */
  gboolean needs_upkeep; /* Someone may bleed, heal, wake or come back as a round passes */

  int n_fighters;
  RushFighter *fighters; /* In the order of the detachments */
  RushFighter **standing[RUSH_N_CAMPS];
  int n_standing[RUSH_N_CAMPS];
  RushGroupState *groups;

  /* Room to work in, for everyone. */
  RushFighter **actors;
  RushCombatant **targets;
  int *stocks;
} RushSkirmish;

typedef enum
{
  RUSH_SKIRMISH_WON,
  RUSH_SKIRMISH_LOST,
  RUSH_SKIRMISH_UNFINISHED,
} RushSkirmishEnd;

RushSkirmish *rush_skirmish_new (const RushLineup *lineup);
void rush_skirmish_free (RushSkirmish *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushSkirmish, rush_skirmish_free)

/* Plays a whole fight, and leaves the fighters and the round as it ended. */
RushSkirmishEnd rush_skirmish_play (RushSkirmish *self, guint64 seed);

/* Call it on whoever may have fallen, left or got up. */
void rush_skirmish_settle (RushSkirmish *self, RushFighter *fighter);
void rush_skirmish_change_camp (RushSkirmish *self, RushFighter *fighter);

/* Chooses its deed, and so its phase, as a round begins. */
void rush_tactics_declare (RushSkirmish *skirmish, RushFighter *fighter);
void rush_tactics_act (RushSkirmish *skirmish, RushFighter *fighter);
