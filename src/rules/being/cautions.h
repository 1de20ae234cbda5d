/* The restrictions of class and race that a character breaks. None of them ever blocks. */
#pragma once

#include "rules/being/being.h"

/* A translated sentence for each, in a list that owns them. */
GPtrArray *rush_being_list_cautions (const RushRules *rules, const RushBeing *being);

/* Whether one of its classes may wield or wear @item. Anything else is always allowed. */
gboolean rush_being_may_use (const RushRules *rules, const RushBeing *being, const RushItem *item);

/* The highest level that its race reaches in that class: 0 if the class is closed to it, and
 * RUSH_MAX_LEVEL if there is no limit. */
int rush_being_level_limit (const RushRules *rules, const RushBeing *being, const char *class_id);
