/* A casting is a spell as the fight engine sees it. It is looked up beforehand for one caster, then
 * applied to combatants without allocating, looking up or formatting. */
#pragma once

#include "rules/fight/fight.h"

#define RUSH_MAX_SLEEP_ROWS 8

typedef enum
{
  RUSH_CASTING_OTHER, /* The engine has nothing to do but to roll how long it lasts */
  RUSH_CASTING_HEALS,
  RUSH_CASTING_HARMS,
  RUSH_CASTING_MISSILE,
  RUSH_CASTING_SLEEPS,
  RUSH_CASTING_HOLDS,
  RUSH_CASTING_INFLICTS,
} RushCastingKind;

/* This says how many fall asleep, among those with up to hit_dice + plus hit dice. */
typedef struct
{
  int hit_dice;
  int plus;
  const RushDice *count;
} RushSleepRow;

/* A casting points into the rulebook, which must outlive it. */
typedef struct
{
  RushCastingKind kind;
  const RushTrait *trait; /* The one that gives its kind */
  gboolean hostile;
  int times;         /* How often its dice are rolled; for missiles, how many there are */
  GStrv kinds;       /* Whom it can affect; NULL for anyone */
  GStrv resisted_as; /* The immunities that stop it, besides "spells" */
  const char *condition;
  RushState state; /* What the condition makes of a combatant */
  const RushDice *lasts;
  int lasts_extra;
  gboolean must_hit;
  RushStrike strike; /* Of each missile */
  int n_sleep_rows;
  RushSleepRow sleep_rows[RUSH_MAX_SLEEP_ROWS];
} RushCasting;

/* Returns whether the caster chooses between versions of the spell's missile at each cast. */
gboolean rush_spell_has_versions (const RushRules *rules, const RushSpell *spell);

/* @version, such as "to-hit", counts only where there is that choice. NULL takes the first. */
void rush_casting_init (RushCasting *self, const RushRules *rules, const RushSpell *spell,
                        const RushCreature *caster, int caster_level, const char *version);

/* Returns whether the spell could do anything to @target, before any roll. */
gboolean rush_casting_can_affect (const RushCasting *self, const RushCombatant *target);

/* Rolls the hit points that the spell heals or harms by, or how many creatures it holds. */
int rush_casting_roll_amount (const RushCasting *self, const RushFight *fight);

/* Applies the spell to @targets in order: missiles are shared out, and sleep takes the weakest. It
 * rolls the duration, the amount, then each target's magic resistance and save. Returns the minutes
 * that the spell lasts, or 0. */
int rush_casting_apply (const RushCasting *self, const RushFight *fight, RushCombatant *caster,
                        RushCombatant *const *targets, int n_targets);
