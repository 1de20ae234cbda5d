/* Spells that raise the dead, with their limits of time and the recovery that follows. */
#pragma once

#include "play/play.h"

/* Fails if @creature has been dead for longer than @spell reaches at that caster level. */
gboolean rush_play_raise_by_spell (RushPlay *play, RushCreature *creature, const RushSpell *spell,
                                   int caster_level, GError **error);

/* Raises @creature as the lowest such spell does, for a caster who has no sheet. The time is no
 * bar, but the log gives the level that it takes. */
gboolean rush_play_raise_by_hand (RushPlay *play, RushCreature *creature, GError **error);
