/* Game time, in minutes since the midnight before day 1. */
#pragma once

#include "rules/book/rules.h"

#define RUSH_HOUR 60
#define RUSH_DAY (24 * RUSH_HOUR)

/* About 95 years, which leaves room in a record for whatever ends later. */
#define RUSH_MAX_TIME (RUSH_MAX_NUMBER / 2)

/* A figure that counts units of so many minutes, in minutes. It is 1 at least. */
int rush_rules_minutes (const RushRules *rules, const char *figure_id, int unit);

/* When something that starts @now ends. */
int rush_time_after (int now, gint64 minutes);

/* The first minute after @now that lies a whole number of @period from @origin. */
int rush_time_next (int now, int origin, int period);

int rush_time_day (int time);
int rush_time_next_dawn (const RushRules *rules, int now);

/* The moon is new when day 1 begins, and full at dawn half its cycle later. */
int rush_time_next_full_moon (const RushRules *rules, int now);

/* From 0 when it is new, through 0.5 when it is full, to 1. */
double rush_time_moon (const RushRules *rules, int time);

/* "Day 3 14:20" */
char *rush_time_to_string (int time);

/* In its two largest units, as in "2 hours 3 turns" or "4 rounds". */
char *rush_duration_to_string (const RushRules *rules, int minutes);
