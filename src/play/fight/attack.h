/* Attacks at the table. */
#pragma once

#include "play/play.h"

/* What a player who calls the damage says of the d20. */
typedef enum
{
  RUSH_CALL_NOTHING, /* It is rolled */
  RUSH_CALL_HIT,     /* A critical, if the damage shows it to be one */
  RUSH_CALL_PLAIN_HIT,
  RUSH_CALL_CRITICAL,
} RushCall;

typedef struct
{
  RushCreature *attacker;
  RushCreature *target; /* NULL to learn only what armor class is hit */
  gconstpointer with; /* Its RushItem, a RushAttack of its stat block, a listed RushRow, or NULL */
  int modifier;
  gboolean backstab;
  int called_damage; /* As the player calls it, bonuses included; 0 to roll */
  RushCall call;
} RushAttackRequest;

/* From 0 to 1, for the attack that it would make next; -1 if it cannot make that one.
 * @futile, which may be NULL, gets whether the target is immune to the weapon. */
double rush_attack_request_chance (const RushAttackRequest *request, const RushRules *rules,
                                   gboolean *futile);

/* How many attacks it has left this round against @target, which may be NULL. */
int rush_creature_attacks_left (const RushRules *rules, const RushCreature *creature,
                                const RushCreature *target);

gboolean rush_play_attack (RushPlay *play, const RushAttackRequest *request, GError **error);

/* Each of @attackers that can makes all the attacks it has left. They are shared out among
 * @targets in order or, if that is NULL, at random among the other side. Those with heavy
 * weapons wait for their turn if any of the others has yet to act. */
gboolean rush_play_assault (RushPlay *play, const GPtrArray *attackers, const GPtrArray *targets,
                            int modifier, GError **error);

gboolean rush_play_breathe (RushPlay *play, RushCreature *breather, const GPtrArray *targets,
                            GError **error);
