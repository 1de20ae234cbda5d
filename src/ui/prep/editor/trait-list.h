#pragma once

#include <gtk/gtk.h>

#include "rules/book/rules.h"

/* Edits the traits of a monster, or of one of its attacks. It offers the abilities, and for each
 * the parameters, that the rulebook's monsters have there. @rules must outlive it. */
GtkWidget *rush_trait_list_new (const RushRules *rules, GPtrArray *traits, gboolean of_attack);
