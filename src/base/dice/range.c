#include "base/dice/range.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/error.h"
#include "base/record/record.h"
#include "base/words.h"

static const char *const open_below[] = { "or less",  "or lower",  "or under",  "or below",
                                          "or fewer", "and under", "and below", NULL };
static const char *const open_above[] = { "+",      "or more",  "or higher", "or over", "or above",
                                          "and up", "and over", "and above", NULL };

/* Returns what follows the number and its spaces, or NULL if @text starts with none. */
static const char *
read_number (const char *text, int *number)
{
  const char *after_dash = rush_text_skip_dash (text);
  const char *digits = after_dash != NULL ? after_dash : text + (*text == '+');
  gsize n_digits = strspn (digits, "0123456789");
  guint64 value = g_ascii_strtoull (digits, NULL, 10);

  if (n_digits == 0 || value > RUSH_MAX_NUMBER)
    return NULL;

  /* Percentile dice show 00 for a hundred, and three of them 000 for a thousand. */
  if (value == 0 && n_digits > 1)
    value = n_digits == 2 ? 100 : 1000;
  *number = after_dash != NULL ? -(int) value : (int) value;
  return digits + n_digits + strspn (digits + n_digits, " ");
}

/* Reads what follows the first number, which is both ends of @range so far. */
static gboolean
read_rest (const char *rest, RushRange *range)
{
  const char *high = g_str_has_prefix (rest, "to ") ? rest + 3 : rush_text_skip_dash (rest);

  if (g_strv_contains (open_below, rest))
    range->low = G_MININT;
  else if (g_strv_contains (open_above, rest))
    range->high = G_MAXINT;
  else if (high != NULL)
    {
      rest = read_number (high + strspn (high, " "), &range->high);
      return rest != NULL && *rest == '\0' && range->low <= range->high;
    }
  else
    while (*rest != '\0')
      {
        int next = 0;

        rest = *rest == ',' ? read_number (rest + 1 + strspn (rest + 1, " "), &next) : NULL;
        if (rest == NULL || next != ++range->high)
          return FALSE;
      }
  return TRUE;
}

gboolean
rush_range_parse (const char *text, RushRange *range, GError **error)
{
  g_autofree char *lower = rush_text_squeeze (g_ascii_strdown (text, -1));
  RushRange read = { .is_set = TRUE };
  const char *rest = read_number (lower, &read.low);

  read.high = read.low;
  if (rest == NULL || !read_rest (rest, &read))
    return rush_fail (error, RUSH_ERROR_INVALID,
                      _ ("“%s” is not a range such as 3, 3-5, 2 or less, or 10+"), text);
  *range = read;
  return TRUE;
}

char *
rush_range_to_string (RushRange range)
{
  if (!range.is_set)
    return g_strdup ("");
  if (range.low == G_MININT)
    return g_strdup_printf ("%d or less", range.high);
  if (range.high == G_MAXINT)
    return g_strdup_printf ("%d+", range.low);
  if (range.low == range.high)
    return g_strdup_printf ("%d", range.low);
  return g_strdup_printf (range.low < 0 ? "%d to %d" : "%d-%d", range.low, range.high);
}

char *
rush_range_to_label (RushRange range)
{
  if (!range.is_set || range.low == range.high || range.high == G_MAXINT)
    return rush_range_to_string (range);
  if (range.low == G_MININT)
    return g_strdup_printf (_ ("%d or less"), range.high);
  if (range.low < 0)
    return g_strdup_printf (_ ("%d to %d"), range.low, range.high);
  return g_strdup_printf ("%d–%d", range.low, range.high);
}
