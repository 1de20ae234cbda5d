/* The fight engine at the table: what it does to combatants is done to the beings, and logged. */
#pragma once

#include "campaign/play.h"
#include "rules/fight/fight.h"

typedef struct
{
  RushFight fight;
  RushPlay *play;
  GPtrArray *entrants;

  /* Set by whoever is about to attack, or to turn the undead. */
  RushBeing *actor;
  const RushStrike *strike;
  RushItem *weapon;

  RushHit *hit;        /* The one being landed */
  gboolean wound_told; /* Its line already gives the damage */
} RushBout;

RushBout *rush_bout_new (RushPlay *play);
void rush_bout_free (RushBout *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushBout, rush_bout_free)

/* The being as a combatant, which lasts as long as the bout. */
RushCombatant *rush_bout_enter (RushBout *self, RushBeing *being);

/* The same with @weapon, or with what it has in hand if that is NULL. */
RushCombatant *rush_bout_enter_armed (RushBout *self, RushBeing *being, const RushItem *weapon);

/* Says who makes the next attack, and with what. @weapon may be NULL. */
void rush_bout_aim (RushBout *self, RushBeing *actor, const RushStrike *strike, RushItem *weapon);
