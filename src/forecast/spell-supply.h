/* The spells that someone can cast in a forecast: those that the table would allow, and that the
 * fight engine can play. */
#pragma once

#include "rules/fight/spell.h"

#define RUSH_MAX_STOCKS 32

typedef struct
{
  RushCasting casting;
  const RushSpell *spell;
  RushSpellPlace place;
  int stock; /* What casting it uses up: its own copies, or the slots of its level */
} RushReadySpell;

typedef struct
{
  GArray *spells; /* RushReadySpell, highest first */
  int n_stocks;
  int stocks[RUSH_MAX_STOCKS];
  GStrv left_out; /* The titles of the others */
} RushSpellSupply;

void rush_spell_supply_init (RushSpellSupply *self, const RushRules *rules,
                             const RushCreature *creature);
void rush_spell_supply_clear (RushSpellSupply *self);

/* Its own of a spell from another repertoire; or NULL. */
const RushReadySpell *rush_spell_supply_find (const RushSpellSupply *self,
                                              const RushReadySpell *other);

/* Turns @stocks, which are what is left of @greater, into what is left of it. */
void rush_spell_supply_carry_over (const RushSpellSupply *self, const RushSpellSupply *greater,
                                   int *stocks);
