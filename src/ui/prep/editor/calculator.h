/* The calculator works out a monster's challenge level and experience from its hit dice and
 * abilities. It emits "applied" once it has written them into the monster. */
#pragma once

#include <adwaita.h>

#include "rules/book/rules.h"

#define RUSH_TYPE_CALCULATOR (rush_calculator_get_type ())
G_DECLARE_FINAL_TYPE (RushCalculator, rush_calculator, RUSH, CALCULATOR, AdwBin)

/* @rules and @monster must outlive it. */
GtkWidget *rush_calculator_new (const RushRules *rules, RushMonster *monster);
