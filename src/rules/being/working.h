/* How a figure comes about, as in "Chain mail +4, Dexterity −1". */
#pragma once

#include "rules/being/being.h"

/* These add a step, unless @working is NULL. */
void rush_working_note (GString *working, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns @bonus, so that a sum and its explanation are one expression. It leaves a 0 out. */
int rush_working_add (GString *working, const char *label, int bonus);

/* "Strength", translated. */
const char *rush_attribute_title (RushAttribute attribute);
