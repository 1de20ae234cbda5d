/* A range is the span of totals or keys that selects a table's row. */
#pragma once

#include <glib.h>

typedef struct
{
  gboolean is_set;
  int low;  /* G_MININT for "2 or less" */
  int high; /* G_MAXINT for "10+" */
} RushRange;

/* Reads "3", "-1", "3-5" with any dash, "11,12", "00", "91-00", "2 or less", "10+" and so on. */
gboolean rush_range_parse (const char *text, RushRange *range, GError **error);

/* The string is ASCII and parses back. The label is translated and has a proper dash. */
char *rush_range_to_string (RushRange range);
char *rush_range_to_label (RushRange range);

static inline gboolean
rush_range_holds (RushRange range, int key)
{
  return range.is_set && range.low <= key && key <= range.high;
}
