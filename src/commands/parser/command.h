/* The table of commands. Each one's usage gives the parser, completion, help and the reference
 * page. In a usage:
 *
 *   word, this|that   is typed as it stands, or shortened;
 *   NAME              is one of the placeholders in placeholders.c;
 *   NAMES…            may be repeated, and its list depends on no other part;
 *   [X]               may be left out;
 *   [key=X]           is an option, and options come last;
 *   [KEY=VALUE…]      takes any options.
 *
 * Several commands may share a first word: the first that fits is run. */
#pragma once

#include "play/play.h"

/* One part of a line, understood. */
typedef struct
{
  char *key;            /* The placeholder, the option's key, or the first of this|that */
  char *text;           /* The id of what was named, or else the text as typed */
  char *label;          /* As the referee would say it */
  int number;           /* Of a number; the id of a creature, timer or plan */
  RushDice *dice;       /* Of dice */
  gconstpointer value;  /* What was named, as its placeholder says */
  GPtrArray *creatures; /* Everyone named, in order and once each */
  gboolean is_option;
} RushArg;

/* RushArg, in the order typed. */
typedef GPtrArray RushArgs;

typedef struct
{
  const char *usage;
  const char *summary; /* Marked with N_() */

  /* May fail at any point: the copy that it was editing is thrown away. */
  gboolean (*run) (RushPlay *play, const RushArgs *args, GError **error);

  const char *needs;     /* A switch that must not be off, or NULL */
  gboolean outside_undo; /* It changes only the projection and the log */
  gboolean merges;       /* It sets a field's text, and typing on joins the same step of undo */

  /* What to know before Enter, such as the chance to hit. It may be NULL, or return NULL. */
  char *(*preview) (const RushCampaign *campaign, const RushArgs *args);
} RushCommand;

typedef struct
{
  const char *title;           /* Marked with N_() */
  const RushCommand *commands; /* Ends with one that has no usage */
} RushCommandSet;

/* In the order of the reference page, and ending with NULL. */
const RushCommandSet *const *rush_command_sets (void);

/* For a part that was left out, these give NULL or @otherwise. */
const RushArg *rush_args_find (const RushArgs *args, const char *key);
const char *rush_args_text (const RushArgs *args, const char *key);
int rush_args_number (const RushArgs *args, const char *key, int otherwise);
gconstpointer rush_args_value (const RushArgs *args, const char *key);
RushCreature *rush_args_creature (const RushArgs *args, const char *key);
GPtrArray *rush_args_creatures (const RushArgs *args, const char *key);

/* The same, but fails if they come to no one, as "party" may. */
GPtrArray *rush_args_need_creatures (const RushArgs *args, const char *key, GError **error);

/* The option "mod". */
int rush_args_modifier (const RushArgs *args);

/* From "[AMOUNT] MONSTER" and the options "hp", "hd", "age" and "level". */
RushFoeGroup *rush_args_foe_group (RushPlay *play, const RushArgs *args, GError **error);
