/* Bringing monsters into the encounter. */
#pragma once

#include "play/play.h"

/* @entry is a monster, or a class at @level. @id is how it was named, and may be NULL. */
RushFoeGroup *rush_foe_group_new (const RushEntry *entry, const char *id, int count, int level);

/* Fails if one encounter cannot hold so many. */
gboolean rush_monsters_check_count (int count, GError **error);

/* One of the band, with its hit points but no id or name. How they fell goes to @breakdown, which
 * may be NULL. It fails if its monster or class has gone from the rulebook. */
RushCreature *rush_foe_group_new_creature (const RushFoeGroup *foe_group, const RushRules *rules,
                                           RushRoller *roller, GString *breakdown, GError **error);

/* Adds the band, numbered on from any of its sort. With a @master they fight for the party.
 * Returns the newcomers, in a list that does not own them. */
GPtrArray *rush_play_spawn (RushPlay *play, const RushFoeGroup *foe_group,
                            const RushCreature *master, GError **error);

/* Brings a monster over to the party's side, or with no @master sends it back. */
void rush_play_enlist (RushPlay *play, RushCreature *monster, const RushCreature *master);

/* Removes anyone from the campaign, and a group that this leaves empty. */
void rush_play_remove (RushPlay *play, RushCreature *creature);
