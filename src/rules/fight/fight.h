/* This is the fight engine, which live play and the forecast share. Its functions never allocate,
 * look up or format: they change combatants, and report events to a sink if there is one. */
#pragma once

#include "rules/fight/combatant.h"

typedef enum
{
  RUSH_EVENT_ROLLED,   /* The roller's last throw is worth showing */
  RUSH_EVENT_ATTACKED, /* roll + amount against the ascending armor class in needed */
  RUSH_EVENT_MISSED,
  RUSH_EVENT_HIT,      /* For amount; flag for a critical */
  RUSH_EVENT_UNHARMED, /* The subject is immune to the weapon, or to the word */
  RUSH_EVENT_SAVED,    /* roll + amount against needed, for the hazard in word; flag if it passed */
  RUSH_EVENT_WOUNDED,  /* By amount */
  RUSH_EVENT_BLED,
  RUSH_EVENT_HEALED,
  RUSH_EVENT_FELL,
  RUSH_EVENT_DIED,        /* flag if outright, whatever its hit points */
  RUSH_EVENT_AFFLICTED,   /* With the condition in word, for amount minutes, or 0 for good */
  RUSH_EVENT_DRAINED,     /* Of amount levels. Only the sink can apply that */
  RUSH_EVENT_WEAPON_GREW, /* The subject's weapon grew stronger */
  RUSH_EVENT_COMMANDED,
  RUSH_EVENT_UNAFFECTED, /* By a spell */
  RUSH_EVENT_RESISTED, /* roll against the percent of magic resistance in needed; flag if it held */
} RushEventKind;

typedef struct
{
  RushEventKind kind;
  RushCombatant *subject;
  int amount;
  gboolean flag;
  const char *word;
  int roll;
  int needed;
} RushEvent;

typedef void (*RushSink) (const RushEvent *event, gpointer data);

typedef enum
{
  RUSH_CRITICALS_OFF,
  RUSH_CRITICALS_NATURAL_20,
  RUSH_CRITICALS_ON,
} RushCriticals;

typedef struct
{
  RushRoller *roller;
  RushSink sink;
  gpointer sink_data;
  RushCriticals criticals;
  int bleed;
  int round_minutes;
} RushFight;

/* The fight starts with no sink. */
void rush_fight_init (RushFight *self, const RushRules *rules, RushRoller *roller);

void rush_fight_emit (const RushFight *self, RushEvent event);
int rush_fight_roll (const RushFight *self, const RushDice *dice);

/* Returns the total of @times rolls of @dice, limited to the range of hit points. */
int rush_fight_roll_times (const RushFight *self, const RushDice *dice, int times);

/* These return the number of attacks in a round (@target may be NULL), and the @n-th of them. */
int rush_fight_count_attacks (const RushCombatStats *attacker, const RushCombatStats *target);
const RushStrike *rush_fight_nth_strike (const RushCombatStats *attacker, int n);

/* Returns a chance from 0 to 1. */
double rush_fight_hit_chance (const RushFight *self, const RushCombatant *attacker,
                              const RushStrike *strike, const RushCombatant *target, int modifier);

/* Returns FALSE if @target is immune to the weapon. */
gboolean rush_fight_can_harm (const RushCombatant *attacker, const RushStrike *strike,
                              const RushCombatant *target);

/* Returns all that is added to the d20, against @target if that is not NULL. */
int rush_fight_attack_bonus (const RushCombatant *attacker, const RushStrike *strike,
                             const RushCombatant *target);

/* Rolls the damage of a hit made with @roll on the d20, before the target's defences. */
int rush_fight_roll_damage (const RushFight *self, const RushStrike *strike, int roll,
                            gboolean *critical);

/* Makes one attack, from the d20 to its hit effects. Returns whether it hit. */
gboolean rush_fight_attack (const RushFight *self, RushCombatant *attacker,
                            const RushStrike *strike, RushCombatant *target, int modifier);

/* Makes one attack that does the @damage which a player calls, bonuses included. */
void rush_fight_attack_for (const RushFight *self, RushCombatant *attacker,
                            const RushStrike *strike, RushCombatant *target, int modifier,
                            int damage);

/* Returns whether called @damage is a critical, because its dice must have shown their most. */
gboolean rush_fight_is_top_damage (const RushFight *self, const RushCombatant *attacker,
                                   const RushStrike *strike, const RushCombatant *target,
                                   int damage);

/* Applies a hit for @damage: the target's defences, the wound and the hit effects. */
void rush_fight_apply_hit (const RushFight *self, RushCombatant *attacker, const RushStrike *strike,
                           RushCombatant *target, int damage, gboolean critical);

gboolean rush_fight_save (const RushFight *self, RushCombatant *subject, RushSave save,
                          const char *hazard);
gboolean rush_fight_is_immune (const RushCombatant *subject, const char *word);

/* Deals damage that no weapon did, of @sorts such as fire. The subject makes @save against @hazard
 * unless @outcome is "none". */
void rush_fight_blast (const RushFight *self, RushCombatant *subject, int damage, GStrv sorts,
                       RushTraitSave outcome, RushSave save, const char *hazard);

/* Rolls a breath's damage, once for everyone whom it catches. */
int rush_fight_roll_breath (const RushFight *self, const RushCombatant *breather);

/* Every wound, cure and outright death goes through these. */
void rush_fight_wound (const RushFight *self, RushCombatant *subject, int damage);
void rush_fight_heal (const RushFight *self, RushCombatant *subject, int amount);
void rush_fight_slay (const RushFight *self, RushCombatant *subject);

/* Gives @subject a condition and its @state for @minutes, or for good if that is 0. */
void rush_fight_afflict (const RushFight *self, RushCombatant *subject, const char *condition,
                         RushState state, int minutes);

/* Applies a round's regeneration, bleeding and recovery. */
void rush_fight_pass_round (const RushFight *self, RushCombatant *subject);

/* Returns whether @roll on the d20 hits whatever the armor class, for the most damage. */
static inline gboolean
rush_fight_is_natural_20 (const RushFight *self, const RushStrike *strike, int roll)
{
  return roll == RUSH_D20 && self->criticals != RUSH_CRITICALS_OFF
         && (strike->sorts & RUSH_STRIKE_SPELL) == 0;
}
