/* The clock passes game time. It goes from one event to the next, so a long wait has the same
 * result as many short ones. */
#pragma once

#include "play/play.h"

#define RUSH_MAX_WAIT_DAYS 3650

/* Passes @minutes, or fewer if a wandering monster is sighted. */
gboolean rush_play_wait (RushPlay *play, gint64 minutes, GError **error);

/* Returns the length of the current round, which is longer than usual in mass combat. */
int rush_clock_round_minutes (const RushCampaign *campaign);

/* Passes one round of a fight, with no check for wandering monsters. */
gboolean rush_play_pass_round (RushPlay *play, int minutes, GError **error);

/* Takes a long rest, or rests @days whole days if that is not 0. A sighting ends the rest. */
gboolean rush_play_rest (RushPlay *play, int days, GError **error);

/* Returns the minute of the next wandering-monster check, or G_MAXINT if none is coming. */
int rush_clock_next_check (const RushCampaign *campaign);

/* Checks for wandering monsters now. */
gboolean rush_play_check_wandering (RushPlay *play, GError **error);

/* Returns the minutes in one @unit: "minutes", "rounds", "turns", "hours" or "days". */
int rush_clock_unit (const RushRules *rules, const char *unit);
