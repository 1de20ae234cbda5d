#include "rules/calendar.h"

#include <glib/gi18n.h>

int
rush_rules_minutes (const RushRules *rules, const char *figure_id, int unit)
{
  gint64 minutes = (gint64) rush_rules_number (rules, figure_id) * unit;

  return (int) CLAMP (minutes, 1, RUSH_MAX_TIME);
}

int
rush_time_after (int now, gint64 minutes)
{
  return (int) MIN (now + MAX (minutes, 1), RUSH_MAX_NUMBER);
}

int
rush_time_next (int now, int origin, int period)
{
  return now + period - ((now - origin) % period + period) % period;
}

int
rush_time_day (int time)
{
  return time / RUSH_DAY + 1;
}

static int
first_dawn (const RushRules *rules)
{
  return rush_rules_number (rules, "dawn-hour") % (RUSH_DAY / RUSH_HOUR) * RUSH_HOUR;
}

int
rush_time_next_dawn (const RushRules *rules, int now)
{
  return rush_time_next (now, first_dawn (rules), RUSH_DAY);
}

int
rush_time_next_full_moon (const RushRules *rules, int now)
{
  int cycle = rush_rules_minutes (rules, "moon-days", RUSH_DAY);

  return rush_time_next (now, first_dawn (rules) + cycle / RUSH_DAY / 2 * RUSH_DAY, cycle);
}

double
rush_time_moon (const RushRules *rules, int time)
{
  int cycle = rush_rules_minutes (rules, "moon-days", RUSH_DAY);

  return (double) (time / RUSH_DAY * RUSH_DAY % cycle) / cycle;
}

char *
rush_time_to_string (int time)
{
  return g_strdup_printf (_ ("Day %d %02d:%02d"), rush_time_day (time), time % RUSH_DAY / RUSH_HOUR,
                          time % RUSH_HOUR);
}

char *
rush_duration_to_string (const RushRules *rules, int minutes)
{
  int turn = rush_rules_minutes (rules, "turn-minutes", 1);
  int days = minutes / RUSH_DAY;
  int hours = minutes % RUSH_DAY / RUSH_HOUR;
  int turns = minutes % RUSH_HOUR / turn;
  int rounds = minutes % RUSH_HOUR % turn / rush_rules_minutes (rules, "round-minutes", 1);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (4, g_free, TRUE);

  if (days > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%d day", "%d days", days), days));
  if (hours > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%d hour", "%d hours", hours), hours));
  if (turns > 0 && days == 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%d turn", "%d turns", turns), turns));
  if (parts->len == 0 || (rounds > 0 && minutes < RUSH_HOUR))
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%d round", "%d rounds", rounds), rounds));
  return g_strjoinv (" ", (GStrv) parts->pdata);
}
