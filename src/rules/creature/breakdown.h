/* How a figure comes about, as in "Chain mail +4, Dexterity −1". */
#pragma once

#include "rules/creature/creature.h"

/* These add a step, unless @breakdown is NULL. */
void rush_breakdown_note (GString *breakdown, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns @bonus, so that a sum and its explanation are one expression. It leaves a 0 out. */
int rush_breakdown_add (GString *breakdown, const char *label, int bonus);

/* "Strength", translated. */
const char *rush_attribute_title (RushAttribute attribute);
