#include "rules/being/working.h"

#include <glib/gi18n.h>

void
rush_working_note (GString *working, const char *format, ...)
{
  va_list args;

  if (working == NULL)
    return;
  if (working->len > 0)
    g_string_append (working, ", ");
  va_start (args, format);
  g_string_append_vprintf (working, format, args);
  va_end (args);
}

int
rush_working_add (GString *working, const char *label, int bonus)
{
  if (bonus != 0)
    rush_working_note (working, "%s %s%d", label, bonus < 0 ? "−" : "+", ABS (bonus));
  return bonus;
}

const char *
rush_attribute_title (RushAttribute attribute)
{
  static const char *const titles[] = { N_ ("Strength"),     N_ ("Intelligence"), N_ ("Wisdom"),
                                        N_ ("Constitution"), N_ ("Dexterity"),    N_ ("Charisma") };

  return _ (titles[attribute]);
}
