/* Words such as "sanity", "saves=five" and "attack=book|hacz", read without allocating. */
#pragma once

#include "rules/book/rulebook.h"

/* What follows the "=", or "" if there is none. NULL if @setting is about another switch. */
const char *rush_setting_values (const char *setting, const char *switch_id);

/* Whether @value is one of @values, as in "book|hacz". */
gboolean rush_setting_lists (const char *values, const char *value);

/* The switch that @setting is about, or NULL. */
const RushSwitch *rush_setting_switch (const RushRulebook *book, const char *setting);
