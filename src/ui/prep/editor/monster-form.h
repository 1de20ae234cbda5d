#pragma once

#include <adwaita.h>

#include "rules/book/rules.h"

#define RUSH_TYPE_MONSTER_FORM (rush_monster_form_get_type ())
G_DECLARE_FINAL_TYPE (RushMonsterForm, rush_monster_form, RUSH, MONSTER_FORM, AdwBin)

/* Edits an unsealed @monster in place. */
GtkWidget *rush_monster_form_new (const RushRules *rules, RushMonster *monster);
