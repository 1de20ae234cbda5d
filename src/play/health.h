/* What can befall one creature, in or out of a fight. Each of these writes in the log. */
#pragma once

#include "play/play.h"

void rush_play_hurt (RushPlay *play, RushCreature *creature, int damage);
void rush_play_heal (RushPlay *play, RushCreature *creature, int amount);
void rush_play_slay (RushPlay *play, RushCreature *creature);

/* @hazard is a row of the table of hazards, or NULL for the single save. */
gboolean rush_play_save (RushPlay *play, RushCreature *creature, const char *hazard, int modifier);

/* Gives the condition with that id, or with a NULL id one of the referee's own called @name, for
 * @minutes, or with 0 until it is cleared. Returns whether the creature did not have it already. */
gboolean rush_play_afflict (RushPlay *play, RushCreature *creature, const char *id,
                            const char *name, int minutes);
void rush_play_end_condition (RushPlay *play, RushCreature *creature, RushCondition *condition);

void rush_play_drain (RushPlay *play, RushCreature *creature, int levels);

/* Takes back a death and what followed from it. It leaves hit points alone, and logs nothing. */
void rush_play_revive (RushPlay *play, RushCreature *creature);

/* Brings the dead back with 1 HP. Only a wish helps one whom overcasting killed. */
gboolean rush_play_raise (RushPlay *play, RushCreature *creature, gboolean by_wish, GError **error);

/* These fail with the reason. */
gboolean rush_creature_check_alive (const RushCreature *creature, GError **error);
gboolean rush_creature_check_able (const RushRules *rules, const RushCreature *creature,
                                   GError **error);
