#include "rules/book/setting.h"

#include <string.h>

const char *
rush_setting_values (const char *setting, const char *switch_id)
{
  while (*switch_id != '\0' && *setting == *switch_id)
    {
      setting++;
      switch_id++;
    }

  if (*switch_id != '\0')
    return NULL;
  if (*setting == '=')
    return setting + 1;
  return *setting == '\0' ? setting : NULL;
}

gboolean
rush_setting_lists (const char *values, const char *value)
{
  while (*values != '\0')
    {
      gsize length = strcspn (values, "|");

      if (strncmp (values, value, length) == 0 && value[length] == '\0')
        return TRUE;
      values += length + (values[length] == '|');
    }
  return FALSE;
}

const RushSwitch *
rush_setting_switch (const RushRulebook *book, const char *setting)
{
  const GPtrArray *switches = rush_rulebook_list (book, RUSH_KIND_SWITCH);

  RUSH_EACH (const RushSwitch, rule, switches)
    if (rush_setting_values (setting, rule->entry.id) != NULL)
      return rule;
  return NULL;
}
