/* What can befall one being, in or out of a fight. Each of these writes in the log. */
#pragma once

#include "campaign/play.h"

void rush_play_hurt (RushPlay *play, RushBeing *being, int damage);
void rush_play_heal (RushPlay *play, RushBeing *being, int amount);
void rush_play_slay (RushPlay *play, RushBeing *being);

/* @hazard is a row of the table of hazards, or NULL for the single save. */
gboolean rush_play_save (RushPlay *play, RushBeing *being, const char *hazard, int modifier);

/* Gives the condition with that id, or with a NULL id one of the referee's own called @name, for
 * @minutes, or with 0 until it is cleared. Returns whether the being did not have it already. */
gboolean rush_play_afflict (RushPlay *play, RushBeing *being, const char *id, const char *name,
                            int minutes);
void rush_play_end_condition (RushPlay *play, RushBeing *being, RushCondition *condition);

void rush_play_drain (RushPlay *play, RushBeing *being, int levels);

/* Takes back a death and what followed from it. It leaves hit points alone, and logs nothing. */
void rush_play_revive (RushPlay *play, RushBeing *being);

/* Brings the dead back with 1 HP. Only a wish helps one whom overcasting killed. */
gboolean rush_play_raise (RushPlay *play, RushBeing *being, gboolean by_wish, GError **error);

/* These fail with the reason. */
gboolean rush_being_check_alive (const RushBeing *being, GError **error);
gboolean rush_being_check_able (const RushRules *rules, const RushBeing *being, GError **error);
