/* What a command works with: its own copy of the campaign, and the dice. */
#pragma once

#include "campaign/campaign.h"

typedef struct
{
  RushCampaign *campaign;
  const RushRules *rules; /* The campaign's */
  RushRoller *roller;
  GString *breakdown; /* Rolls that no log entry has shown yet */
  int made_id;        /* Of the character or prepared encounter that the command made; else 0 */
} RushPlay;

/* Adds a log entry, which takes the working so far. */
RushLogEntry *rush_play_log (RushPlay *self, RushLogKind kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Gives the newest log entry a line in the players' recap. An entry without one is secret. */
void rush_play_tell_players (RushPlay *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Logs a milestone that the players' recap repeats word for word, unless @subject is a monster.
 * @subject is NULL for news of the whole party. */
void rush_play_announce (RushPlay *self, const RushCreature *subject, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Marks the log entries since @before as a roll that the referee asked for by name. */
void rush_play_mark_asked (RushPlay *self, const RushLogEntry *before);

/* Adds a step to the working. */
void rush_play_add_breakdown (RushPlay *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Says what the steps are for that the working has gained since it was @length long, if any. */
void rush_play_label_breakdown (RushPlay *self, gsize length, const char *label);

/* Adds how the last dice fell to the working. */
void rush_play_show_fall (RushPlay *self);

/* Adds a d20, its bonus and what they had to reach. */
void rush_play_show_d20 (RushPlay *self, int roll, int bonus, const char *against);

/* These roll, and add how the dice fell to the working. A chance gives 1 if it comes up. */
int rush_play_throw (RushPlay *self, RushThrow throw);
int rush_play_roll (RushPlay *self, const RushDice *dice);
int rush_play_roll_figure (RushPlay *self, const char *figure_id);

/* Rolls, and logs "2d6: 7". */
RushLogEntry *rush_play_log_roll (RushPlay *self, const RushDice *dice);

/* A roll that nobody makes with real dice, and that the log does not show. */
int rush_play_roll_aside (RushPlay *self, const RushDice *dice);

/* Rolls the table's die and adds @modifier. NULL for a table that is NULL or has no die. */
const RushRow *rush_play_roll_row (RushPlay *self, const RushTable *table, int modifier);

/* Makes the newest log entry light that row on the table's card. */
void rush_play_highlight_row (RushPlay *self, const RushTable *table, const RushRow *row,
                              int column);

/* The table, or NULL and an error that says that this game lacks it. */
const RushTable *rush_play_need_table (RushPlay *self, const char *id, GError **error);

/* Says that it has no die, and returns FALSE. */
gboolean rush_table_fail_to_roll (const RushTable *table, GError **error);

/* Rolls on the table with that id; NULL and an error if this game has none to roll on. */
const RushRow *rush_play_roll_table (RushPlay *self, const char *id, int modifier, GError **error);
