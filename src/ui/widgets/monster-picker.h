/* The monster picker lists the monsters that fit the text of a search entry, which may begin with
 * a count, as in "2d4 orc". It emits "chosen" (const char *count, const char *monster), with both
 * as words of a command line. */
#pragma once

#include <gtk/gtk.h>

#include "rules/book/rules.h"

/* A function such as rush_list_foes(), which returns a new array of RushOffer. */
typedef GPtrArray *(*RushListMonstersFunc) (const RushRules *rules, const char *query);

#define RUSH_TYPE_MONSTER_PICKER (rush_monster_picker_get_type ())
G_DECLARE_FINAL_TYPE (RushMonsterPicker, rush_monster_picker, RUSH, MONSTER_PICKER, GtkBox)

/* Up and Down in @search move the selection. @hint shows while no monster fits. */
void rush_monster_picker_set_up (RushMonsterPicker *self, GtkEditable *search,
                                 RushListMonstersFunc list, const char *hint);

/* Lists the monsters again if @rules have changed. */
void rush_monster_picker_set_rules (RushMonsterPicker *self, const RushRules *rules);

/* Emits "chosen" for the selected monster. Returns FALSE if none is selected. */
gboolean rush_monster_picker_choose_selected (RushMonsterPicker *self);
