/* This module applies the rules for sanity, stress relievers and addiction. */
#pragma once

#include "rules/creature/creature.h"

typedef struct
{
  gboolean scarred;     /* Wisdom fell */
  gboolean goes_insane; /* The caller rolls which insanity */
  gboolean lost;
} RushSanityLoss;

int rush_sanity_max (const RushCreature *creature);

/* Returns whether the creature is a member who is lost to madness, while that rule is in force. */
gboolean rush_sanity_is_lost (const RushRules *rules, const RushCreature *creature);

/* Subtracts the @loss from a failed stress check, and returns what followed from it. */
RushSanityLoss rush_sanity_lose (const RushRules *rules, RushCreature *creature, int loss);

/* Returns how much came back. Reaching the maximum ends an insanity. */
int rush_sanity_restore (RushCreature *creature, int amount);

/* Keeps sanity within its maximum, and ends an insanity or marks the creature lost as needed. */
void rush_sanity_settle (const RushRules *rules, RushCreature *creature);

/* Returns whether using @reliever now would call for a roll against addiction. */
gboolean rush_sanity_risks_addiction (const RushRules *rules, const RushCreature *creature,
                                      const RushRow *reliever);

/* Uses a row of the table of relievers at time @now, and returns how much sanity came back. */
int rush_sanity_relieve (const RushRules *rules, RushCreature *creature, const RushRow *reliever,
                         int now);

RushAddiction *rush_sanity_find_addiction (const RushCreature *creature, const char *reliever_id);
void rush_sanity_addict (RushCreature *creature, const RushRow *reliever, int now);
void rush_sanity_cure (RushCreature *creature, RushAddiction *addiction);

/* Returns the time at which withdrawal begins, unless the addict indulges first. */
int rush_addiction_withdrawal_at (const RushRules *rules, const RushAddiction *addiction);

gboolean rush_sanity_in_withdrawal (const RushRules *rules, const RushCreature *creature);

/* Returns withdrawal's modifier to attacks and saves. Several addictions count as one. */
int rush_sanity_penalty (const RushRules *rules, const RushCreature *creature);

/* Counts low d20 rolls in a row. */
void rush_sanity_note_roll (const RushRules *rules, RushCreature *creature, int roll);

/* Suggests a stress check for a row of the table of causes, such as "hunger". */
void rush_sanity_note_cause (const RushRules *rules, RushCreature *creature, const char *cause_id);

/* Returns whether a noted cause or a run of low rolls suggests a stress check. */
gboolean rush_sanity_is_shaken (const RushRules *rules, const RushCreature *creature);

/* Returns the names of the noted causes, one on each line, or NULL. */
char *rush_sanity_describe_causes (const RushRules *rules, const RushCreature *creature);

/* Forgets the causes and low rolls, once the check has been made or dismissed. */
void rush_sanity_clear_causes (RushCreature *creature);
