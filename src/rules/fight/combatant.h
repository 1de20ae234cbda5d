/* A combatant is a creature as the fight engine sees it, with every rule looked up beforehand. */
#pragma once

#include "rules/creature/saves.h"

#define RUSH_MAX_STRIKES 8
#define RUSH_MAX_HIT_EFFECTS 4
#define RUSH_MAX_CONDITIONAL_TRAITS 16

typedef enum
{
  RUSH_STRIKE_SILVER = 1 << 0,
  RUSH_STRIKE_BLUNT = 1 << 1,
  RUSH_STRIKE_EDGED = 1 << 2,
  RUSH_STRIKE_MISSILE = 1 << 3,
  RUSH_STRIKE_HEAVY = 1 << 4, /* Loses the initiative */
  RUSH_STRIKE_REACH = 1 << 5,
  RUSH_STRIKE_HARMLESS = 1 << 6,    /* It has only its hit effects */
  RUSH_STRIKE_ALTERNATIVE = 1 << 7, /* Used in place of the round's usual attacks */
  RUSH_STRIKE_SPELL = 1 << 8,       /* No criticals, and no weapon's limits */
  RUSH_STRIKE_ENCHANTED = 1 << 9,   /* Harms what needs a magic weapon, even at +0 */
} RushStrikeFlags;

typedef enum
{
  RUSH_HIT_EFFECT_POISON,
  RUSH_HIT_EFFECT_PARALYSIS,
  RUSH_HIT_EFFECT_PETRIFIES,
  RUSH_HIT_EFFECT_DRAIN,
} RushHitEffectKind;

/* A hit effect is what a hit does besides damage. */
typedef struct
{
  RushHitEffectKind kind;
  const RushTrait *trait;
} RushHitEffect;

/* A strike is one of a creature's attacks, with its bonuses added up. */
typedef struct
{
  const char *title; /* As written; or NULL */
  int times;         /* Attacks in a round */
  int bonus;
  RushThrow damage;
  int dice_bonus; /* The part of that bonus which the weapon's dice have, as 1d6+1 does */
  const RushDice *complex_damage; /* Replaces the dice in damage, if they are not a single throw */
  int complex_times;              /* How often those are rolled, as for a backstab */
  int magic;
  int thirst;  /* How many more kills would each add 1 */
  guint sorts; /* RushStrikeFlags */
  int n_hit_effects;
  RushHitEffect hit_effects[RUSH_MAX_HIT_EFFECTS];
} RushStrike;

typedef enum
{
  RUSH_SAVE_KIND_SINGLE,
  RUSH_SAVE_KIND_POISON,
  RUSH_SAVE_KIND_PARALYSIS,
  RUSH_SAVE_KIND_STONE,
  RUSH_SAVE_KIND_BREATH,
  RUSH_SAVE_KIND_SPELLS,
  RUSH_N_SAVE_KINDS,
} RushSaveKind;

typedef enum
{
  RUSH_NATURE_UNDEAD = 1 << 0,
  RUSH_NATURE_MINDLESS = 1 << 1,
  RUSH_NATURE_FEARLESS = 1 << 2,
  RUSH_NATURE_ENRAGES = 1 << 3,
  RUSH_NATURE_INERT = 1 << 4,
  RUSH_NATURE_HALF_HEALED = 1 << 5, /* By spells */
} RushNature;

typedef enum
{
  RUSH_CONDITIONAL_TRAIT_TO_HIT,
  RUSH_CONDITIONAL_TRAIT_DAMAGE,
  RUSH_CONDITIONAL_TRAIT_NEEDS_WEAPON,
  RUSH_CONDITIONAL_TRAIT_HALF_DAMAGE,
  RUSH_CONDITIONAL_TRAIT_IMMUNE,
} RushConditionalTraitKind;

/* This is a trait that depends on the opponent. Few creatures have any, so they match by word. */
typedef struct
{
  RushConditionalTraitKind kind;
  int amount;
  GStrv against;
} RushConditionalTrait;

/* Combat stats point into the creature and the rulebook, which must outlive them. */
typedef struct
{
  int aac; /* Ascending armor class */
  int level;
  int death_at;
  guint nature; /* RushNature */
  int regenerates;
  int cleaves;       /* Attacks a round against weak foes; 0 without the ability */
  int cleaves_up_to; /* The most hit dice that a weak foe has */
  RushHitDice hd;
  int troops;
  int magic_resistance;
  GStrv kinds;
  gboolean is_person; /* A character or the like, which has no kinds of its own */
  const RushTrait *breath;
  RushSave saves[RUSH_N_SAVE_KINDS];
  int n_strikes; /* One at least */
  RushStrike strikes[RUSH_MAX_STRIKES];
  int n_conditional_traits;
  RushConditionalTrait conditional_traits[RUSH_MAX_CONDITIONAL_TRAITS];
} RushCombatStats;

typedef enum
{
  RUSH_STATE_DEAD = 1 << 0,
  RUSH_STATE_HELPLESS = 1 << 1,
  RUSH_STATE_GONE = 1 << 2,
  RUSH_STATE_ENRAGED = 1 << 3,
  RUSH_STATE_BOUND = 1 << 4,
  RUSH_STATE_BLOODED = 1 << 5,
} RushState;

/* This holds all that a fight changes, so that a forecast starts the next by copying it. */
typedef struct
{
  const RushCombatStats *stats;
  RushCreature *creature; /* Only the sink uses it */
  int hp;
  int hp_max;
  guint state;      /* RushState */
  int helpless_for; /* Minutes; 0 if it will not pass */
  int kills;        /* With a weapon that thirsts */
} RushCombatant;

/* Works out @creature's stats with @weapon, or with what it has in hand if that is NULL. */
void rush_combat_stats_init (RushCombatStats *self, const RushRules *rules,
                             const RushCreature *creature, const RushItem *weapon);

void rush_combatant_init (RushCombatant *self, const RushRules *rules, RushCreature *creature,
                          const RushCombatStats *stats);

/* Returns RUSH_STRIKE_HEAVY for a monster's attack with a heavy weapon, with RUSH_STRIKE_REACH if
 * that is a polearm, and 0 for any other. */
guint rush_attack_weight_sorts (const RushRules *rules, const RushAttack *attack);

/* Sets the strike's damage to @dice, and keeps the damage bonus that it has. */
void rush_strike_set_damage (RushStrike *strike, const RushDice *dice);
char *rush_strike_describe_damage (const RushStrike *strike);

/* Turns @strike into a backstab. Returns FALSE if the creature has no such ability. */
gboolean rush_strike_backstab (RushStrike *strike, const RushRules *rules,
                               const RushCreature *creature);

/* Returns whether the creature is of one of @kinds. NULL matches everyone. */
gboolean rush_combat_stats_is_kind (const RushCombatStats *self, GStrv kinds);

static inline gboolean
rush_combatant_is_up (const RushCombatant *self)
{
  return self->hp > 0
         && (self->state & (RUSH_STATE_DEAD | RUSH_STATE_HELPLESS | RUSH_STATE_GONE)) == 0;
}
