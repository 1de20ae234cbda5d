/* A searchable list of monsters. Emits "chosen" with what is picked, as "spawn" takes it. */
#pragma once

#include <adwaita.h>

#include "campaign/campaign.h"

#define RUSH_TYPE_MONSTER_LIST (rush_monster_list_get_type ())
G_DECLARE_FINAL_TYPE (RushMonsterList, rush_monster_list, RUSH, MONSTER_LIST, AdwBin)

void rush_monster_list_set_rules (RushMonsterList *self, const RushRules *rules);
