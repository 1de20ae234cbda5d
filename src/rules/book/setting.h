/* This module reads settings such as "sanity" and "attack=book|hacz" without allocating. */
#pragma once

#include "rules/book/rulebook.h"

/* Returns what follows the "=", "" if there is none, or NULL if @setting names another switch. */
const char *rush_setting_values (const char *setting, const char *switch_id);

/* Returns whether @value is one of @values, as in "book|hacz". */
gboolean rush_setting_lists (const char *values, const char *value);

/* Returns the switch that @setting names, or NULL. */
const RushSwitch *rush_setting_switch (const RushRulebook *book, const char *setting);
