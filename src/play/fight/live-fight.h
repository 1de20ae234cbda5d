/* The fight engine at the table: what it does to combatants is done to the creatures, and logged.
 */
#pragma once

#include "play/play.h"
#include "rules/fight/fight.h"

typedef struct
{
  RushFight fight;
  RushPlay *play;
  GPtrArray *entrants;

  /* Set by whoever is about to attack, or to turn the undead. */
  RushCreature *actor;
  const RushStrike *strike;
  RushItem *weapon;

  RushHit *hit;        /* The one being landed */
  gboolean wound_told; /* Its line already gives the damage */
} RushLiveFight;

RushLiveFight *rush_live_fight_new (RushPlay *play);
void rush_live_fight_free (RushLiveFight *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushLiveFight, rush_live_fight_free)

/* The creature as a combatant, which lasts as long as the bout. */
RushCombatant *rush_live_fight_enter (RushLiveFight *self, RushCreature *creature);

/* The same with @weapon, or with what it has in hand if that is NULL. */
RushCombatant *rush_live_fight_enter_armed (RushLiveFight *self, RushCreature *creature,
                                            const RushItem *weapon);

/* Says who makes the next attack, and with what. @weapon may be NULL. */
void rush_live_fight_set_attacker (RushLiveFight *self, RushCreature *actor,
                                   const RushStrike *strike, RushItem *weapon);
