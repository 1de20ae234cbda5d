/* Passing time. The clock goes from one event to the next, so a long wait gives what the same time
 * gives in small steps. */
#pragma once

#include "play/play.h"

#define RUSH_MAX_WAIT_DAYS 3650

/* Stops early at a wandering monster. */
gboolean rush_play_wait (RushPlay *play, gint64 minutes, GError **error);

/* How long the round of the fight is, which is longer than usual in mass combat. */
int rush_clock_round_minutes (const RushCampaign *campaign);

/* One round of a fight, which no wandering monster interrupts. */
gboolean rush_play_pass_round (RushPlay *play, int minutes, GError **error);

/* A long rest, or with @days that many whole days of rest. An encounter spoils what is left. */
gboolean rush_play_rest (RushPlay *play, int days, GError **error);

/* The minute of the next wandering-monster check; G_MAXINT if none is coming. */
int rush_clock_next_check (const RushCampaign *campaign);

/* Makes that check now. */
gboolean rush_play_check_wandering (RushPlay *play, GError **error);

/* How many minutes one of "rounds", "turns", "hours" or "days" is. */
int rush_clock_unit (const RushRules *rules, const char *unit);
