/* A spell supply has the spells that a creature can cast in a forecast: those that it has ready,
 * and that the fight engine can play. */
#pragma once

#include "rules/fight/spell.h"

#define RUSH_MAX_STOCKS 32

typedef struct
{
  RushCasting casting;
  const RushSpell *spell;
  RushSpellPlace place;
  int stock; /* Indexes the stock that it uses up: its own copies, or the slots of its level */
} RushReadySpell;

typedef struct
{
  GArray *spells; /* RushReadySpell, highest first */
  int n_stocks;
  int stocks[RUSH_MAX_STOCKS]; /* How many uses each stock starts with */
  GStrv left_out;              /* The titles of the spells that cannot be played */
} RushSpellSupply;

void rush_spell_supply_init (RushSpellSupply *self, const RushRules *rules,
                             const RushCreature *creature);
void rush_spell_supply_clear (RushSpellSupply *self);

/* Returns this supply's version of @other, a spell from another supply, or NULL. */
const RushReadySpell *rush_spell_supply_find (const RushSpellSupply *self,
                                              const RushReadySpell *other);

/* After a drain, converts @stocks from what is left of @greater to what is left of @self. */
void rush_spell_supply_carry_over (const RushSpellSupply *self, const RushSpellSupply *greater,
                                   int *stocks);
