#include "base/dice/hit-dice.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/dice/dice.h"
#include "base/error.h"
#include "base/words.h"

#define MAX_POINTS 1000000

/* Returns what follows the digits, or NULL if there are none or they come to more than @most. */
static const char *
read_number (const char *text, int most, int *number)
{
  char *end = NULL;
  guint64 value = g_ascii_strtoull (text, &end, 10);

  if (!g_ascii_isdigit (*text) || value > (guint64) most)
    return NULL;
  *number = (int) value;
  return end;
}

/* Reads "4", "4+1", "1-1" or "1/2". */
static gboolean
read_dice (const char *text, RushHitDice *self)
{
  const char *rest = read_number (text, RUSH_MAX_DICE, &self->count);
  const char *after_dash = rest != NULL ? rush_text_skip_dash (rest) : NULL;

  if (rest == NULL || self->count == 0)
    return FALSE;

  if (*rest == '/' && self->count == 1)
    {
      self->count = 0;
      rest = read_number (rest + 1, RUSH_MAX_DICE, &self->divisor);
      return rest != NULL && *rest == '\0' && self->divisor > 1;
    }

  if (*rest == '+' || after_dash != NULL)
    rest = read_number (after_dash != NULL ? after_dash : rest + 1, MAX_POINTS, &self->bonus);
  if (after_dash != NULL)
    self->bonus = -self->bonus;
  return rest != NULL && *rest == '\0';
}

/* Reads "1d4" or "125". */
static gboolean
read_points (const char *text, RushHitDice *self)
{
  g_autoptr (RushDice) dice = rush_dice_parse (text, NULL);

  return dice != NULL && rush_dice_as_throw (dice, &self->points) && rush_dice_max (dice) > 0
         && rush_dice_max (dice) <= MAX_POINTS;
}

static gboolean
cut_suffix (char *text, const char *suffix)
{
  if (!g_str_has_suffix (text, suffix))
    return FALSE;
  text[strlen (text) - strlen (suffix)] = '\0';
  return TRUE;
}

static gboolean
read_hit_dice (char *text, RushHitDice *self)
{
  char *bracket = strchr (text, '(');

  if (bracket != NULL && cut_suffix (text, "hp)"))
    {
      *bracket = '\0';
      return read_dice (text, self) && read_points (bracket + 1, self);
    }
  if (cut_suffix (text, "hp"))
    return read_points (text, self);
  return read_dice (text, self);
}

gboolean
rush_hit_dice_parse (const char *text, RushHitDice *hit_dice, GError **error)
{
  g_autoptr (GString) plain = g_string_new (NULL);
  RushHitDice read = { 0 };

  /* A space between digits stays, so that "1 2" is refused instead of read as twelve. */
  for (const char *p = text; *p != '\0'; p++)
    if (!g_ascii_isspace (*p)
        || (plain->len > 0 && g_ascii_isdigit (plain->str[plain->len - 1])
            && g_ascii_isdigit (p[1])))
      g_string_append_c (plain, g_ascii_tolower (*p));
  g_string_replace (plain, "½", "1/2", 1);
  g_string_replace (plain, "¼", "1/4", 1);

  if (!read_hit_dice (plain->str, &read))
    return rush_fail (error, RUSH_ERROR_INVALID,
                      _ ("“%s” is not hit dice such as 4, 4+1, 1-1, 1/2 or 1d4 hp"), text);
  *hit_dice = read;
  return TRUE;
}

static gboolean
states_points (RushHitDice self)
{
  return self.points.count != 0 || self.points.bonus != 0;
}

char *
rush_hit_dice_to_string (RushHitDice self)
{
  GString *text = g_string_new (NULL);

  if (self.divisor != 0)
    g_string_append_printf (text, "1/%d", self.divisor);
  else if (self.count != 0)
    g_string_append_printf (text, "%d", self.count);
  if (self.bonus != 0)
    g_string_append_printf (text, "%+d", self.bonus);

  if (states_points (self))
    {
      g_autofree char *points = self.points.count != 0 ? rush_throw_to_string (self.points)
                                                       : g_strdup_printf ("%d", self.points.bonus);

      g_string_append_printf (text, text->len > 0 ? " (%s hp)" : "%s hp", points);
    }
  return g_string_free (text, FALSE);
}

gboolean
rush_hit_dice_is_set (RushHitDice self)
{
  return self.count != 0 || self.divisor != 0 || states_points (self);
}

int
rush_hit_dice_level (RushHitDice self)
{
  return self.count == 1 && self.bonus < 0 ? 0 : self.count;
}

RushThrow
rush_hit_dice_throw (RushHitDice self, int sides)
{
  if (states_points (self))
    return self.points;
  if (self.divisor != 0)
    return (RushThrow){ .count = 1, .sides = MAX (1, sides / self.divisor) };
  return (RushThrow){ .count = self.count, .sides = sides, .bonus = self.bonus };
}
