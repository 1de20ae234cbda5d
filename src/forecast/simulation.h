/* A simulation plays a setup's fight again and again on one thread, without allocating.
 * simulation.c has the order of the fight, and tactics.c what each fighter does with its turn. */
#pragma once

#include "forecast/setup.h"

typedef enum
{
  RUSH_ACTION_ATTACK,
  RUSH_ACTION_BREATHE,
  RUSH_ACTION_TURN,
  RUSH_ACTION_CAST,
} RushFighterAction;

typedef struct
{
  RushCombatant combatant; /* Must be first, so that the two pointers can be cast */
  const RushFighterTemplate *fighter_template;
  int side;
  int place; /* Its index among its side's standing fighters; -1 if it is down */
  int group;
  guint counted; /* Its state as its group last knew it */
  int phase;
  int rank;    /* Its Dexterity or its segment, where individuals take turns */
  int back_in; /* Minutes until it comes back, if it was turned */

  RushFighterAction action;
  int breaths;
  int next_undead;             /* The weakest type that it may still try to turn */
  const RushReadySpell *spell; /* NULL if a drain has taken it */
  int spell_in;                /* Rounds until the spell is ready */
  int hp_when_declared;
  int *stocks; /* How many uses are left in each stock of its spell supply */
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
  const RushForecastSetup *setup;
  RushRoller roller;
  RushFight fight;
  int round;
  gboolean has_new_losses; /* A group has had a loss since morale was last looked at */
  gboolean needs_upkeep;   /* Someone may bleed, heal, wake or come back as a round passes */

  int n_fighters;
  RushFighter *fighters; /* In the order of the setup's fighter groups */
  RushFighter **standing[RUSH_N_SIDES];
  int n_standing[RUSH_N_SIDES];
  RushGroupState *groups;

  /* These are scratch space, with room for every fighter. */
  RushFighter **actors;
  RushCombatant **targets;
  int *stocks;
} RushSimulation;

typedef enum
{
  RUSH_SIMULATION_WON,
  RUSH_SIMULATION_LOST,
  RUSH_SIMULATION_UNFINISHED,
} RushSimulationEnd;

RushSimulation *rush_simulation_new (const RushForecastSetup *setup);
void rush_simulation_free (RushSimulation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushSimulation, rush_simulation_free)

/* Plays a whole fight, and leaves the fighters and the round as it ended. */
RushSimulationEnd rush_simulation_play (RushSimulation *self, guint64 seed);

/* Updates the standing lists and group losses after @fighter may have fallen, left or risen. */
void rush_simulation_update_fighter (RushSimulation *self, RushFighter *fighter);
void rush_simulation_change_side (RushSimulation *self, RushFighter *fighter);

/* Chooses the fighter's action, and so its phase, as a round begins. */
void rush_tactics_declare (RushSimulation *simulation, RushFighter *fighter);
void rush_tactics_act (RushSimulation *simulation, RushFighter *fighter);
