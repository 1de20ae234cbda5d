/* Getting spells ready: the book, the mind, and the staff or holy symbol. */
#pragma once

#include "play/play.h"

gboolean rush_play_learn (RushPlay *play, RushCreature *creature, const RushSpell *spell,
                          GError **error);

/* In a free slot, or else in place of a spent spell, to be ready after the next rest. A spell that
 * its book lacks is copied in. */
gboolean rush_play_memorize (RushPlay *play, RushCreature *creature, const RushSpell *spell,
                             GError **error);

/* Takes one @held out of its place. A slot that was spent stays spent. */
void rush_play_drop_spell (RushPlay *play, RushCreature *creature, RushHeldSpell *held);

/* Casts the spell into the staff or symbol, or with @spends FALSE puts it there at no cost. */
gboolean rush_play_store (RushPlay *play, RushCreature *creature, const RushSpell *spell,
                          gboolean spends, GError **error);

/* At a temple, for a cleric who has no spells yet. */
gboolean rush_play_refill (RushPlay *play, RushCreature *creature, GError **error);

/* What it held goes with it, and the clock brings another. */
gboolean rush_play_lose_vessel (RushPlay *play, RushCreature *creature, GError **error);

/* Gives a new one for one that was lost, or brings back one that was dropped with its spells. */
gboolean rush_play_replace_vessel (RushPlay *play, RushCreature *creature, GError **error);

/* These are called after @creature has parted with an item, or has been given one. The last staff
 * or holy symbol on a sheet takes the stored spells with it, and brings them back. */
void rush_play_note_item_gone (RushPlay *play, RushCreature *creature, const RushItem *item);
void rush_play_note_item_back (RushPlay *play, RushCreature *creature, const char *id);

/* Fails with the reason unless @creature has a staff or holy symbol in hand. */
gboolean rush_creature_check_vessel (const RushRules *rules, const RushCreature *creature,
                                     GError **error);

/* These fail with the reason why the same act would, and change nothing. */
gboolean rush_creature_check_store (const RushRules *rules, const RushCreature *creature,
                                    const RushSpell *spell, gboolean spends, GError **error);
gboolean rush_creature_check_refill (const RushRules *rules, const RushCreature *creature,
                                     GError **error);
