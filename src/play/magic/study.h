/* Learns, memorizes and stores spells. A vessel is a staff or holy symbol that stores them. */
#pragma once

#include "play/play.h"

gboolean rush_play_learn (RushPlay *play, RushCreature *creature, const RushSpell *spell,
                          GError **error);

/* Memorizes @spell in a free slot, or else in a spent one, to be ready after the next rest. A spell
 * that the creature's book lacks is copied into it. */
gboolean rush_play_memorize (RushPlay *play, RushCreature *creature, const RushSpell *spell,
                             GError **error);

/* Removes @held from the book, memory or vessel. A slot that was spent stays spent. */
void rush_play_drop_spell (RushPlay *play, RushCreature *creature, RushHeldSpell *held);

/* Casts the spell into the staff or symbol, or with @spends FALSE puts it there at no cost. */
gboolean rush_play_store (RushPlay *play, RushCreature *creature, const RushSpell *spell,
                          gboolean spends, GError **error);

/* Refills a holy symbol at a temple, for a cleric who has no spells yet. */
gboolean rush_play_refill (RushPlay *play, RushCreature *creature, GError **error);

/* Loses the vessel with its stored spells. A new one arrives after some days. */
gboolean rush_play_lose_vessel (RushPlay *play, RushCreature *creature, GError **error);

/* Gives a new vessel for a lost one, or brings back a dropped one with its spells. */
gboolean rush_play_replace_vessel (RushPlay *play, RushCreature *creature, GError **error);

/* These are called after @creature has parted with an item, or has been given one. The last staff
 * or holy symbol on a sheet takes the stored spells with it, and brings them back. */
void rush_play_note_item_gone (RushPlay *play, RushCreature *creature, const RushItem *item);
void rush_play_note_item_back (RushPlay *play, RushCreature *creature, const char *id);

/* Fails with the reason unless @creature has a staff or holy symbol in hand. */
gboolean rush_creature_check_vessel (const RushRules *rules, const RushCreature *creature,
                                     GError **error);

/* These fail as rush_play_store() and rush_play_refill() would, but change nothing. */
gboolean rush_creature_check_store (const RushRules *rules, const RushCreature *creature,
                                    const RushSpell *spell, gboolean spends, GError **error);
gboolean rush_creature_check_refill (const RushRules *rules, const RushCreature *creature,
                                     GError **error);
