/* This module works with game time, which is counted in minutes from the start of day 1. */
#pragma once

#include "rules/book/rules.h"

#define RUSH_HOUR 60
#define RUSH_DAY (24 * RUSH_HOUR)

/* This is about 95 years, which leaves room in a record for whatever ends later. */
#define RUSH_MAX_TIME (RUSH_MAX_NUMBER / 2)

/* Returns a figure in minutes, at least 1, given the minutes in its @unit. */
int rush_rules_minutes (const RushRules *rules, const char *figure_id, int unit);

/* Returns the time @minutes after @now, and at least one minute later. */
int rush_time_after (int now, gint64 minutes);

/* Returns the first minute after @now that lies a whole number of @period from @origin. */
int rush_time_next (int now, int origin, int period);

int rush_time_day (int time);
int rush_time_next_dawn (const RushRules *rules, int now);

/* The moon is new when day 1 begins, and full at dawn half its cycle later. */
int rush_time_next_full_moon (const RushRules *rules, int now);

/* Returns the moon's phase: from 0 when it is new, through 0.5 when it is full, to 1. */
double rush_time_moon (const RushRules *rules, int time);

/* Returns text such as "Day 3 14:20". */
char *rush_time_to_string (int time);

/* Returns @minutes in its two largest units, as in "2 hours 3 turns" or "4 rounds". */
char *rush_duration_to_string (const RushRules *rules, int minutes);
