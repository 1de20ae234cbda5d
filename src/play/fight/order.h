/* Whose turn it is. Everyone has a rank in the round, from their side's initiative, their Dexterity
 * or their segment, and a flag for having acted. The next turn is the lowest rank that has not, so
 * adding, removing or killing anyone never skips or repeats a turn. */
#pragma once

#include "play/play.h"

typedef enum
{
  RUSH_TURN_NONE, /* No fight is on, or it cannot act */
  RUSH_TURN_TO_COME,
  RUSH_TURN_NOW,
  RUSH_TURN_TAKEN,
} RushTurn;

int rush_order_rank (const RushCampaign *campaign, const RushCreature *creature);
RushTurn rush_order_turn (const RushCampaign *campaign, const RushCreature *creature);

/* Whether @creature can act, or has fallen on a tie and still has its last blow. */
gboolean rush_order_can_act (const RushRules *rules, const RushCreature *creature);

/* Whether a heavy weapon makes @creature act after everyone else in this round. */
gboolean rush_order_swings_last (const RushCampaign *campaign, const RushCreature *creature);

/* Returns the members who are present, and those who still have a last blow. The list does not own
 * them. */
GPtrArray *rush_order_list_party (const RushCampaign *campaign);

/* Whether individuals take turns, and not sides. */
gboolean rush_order_is_individual (const RushRules *rules);

/* Whether it is @creature's turn, and its foes' at the same moment. */
gboolean rush_order_acts_at_once (const RushCampaign *campaign, const RushCreature *creature);

/* The phase's name, if the sequence has several; else NULL. */
const char *rush_order_phase (const RushCampaign *campaign);

/* The side whose turn it is; RUSH_SIDE_NONE on a tie, and before the fight. */
RushSide rush_order_side (const RushCampaign *campaign);

/* "The party acts", "Melee: Borg acts". It names monsters, so it is for the referee alone. */
char *rush_order_describe (const RushCampaign *campaign);

/* The same without the phase. */
char *rush_order_actors (const RushCampaign *campaign);

/* Moves the clock on a round, unless this is the first, and rolls initiative. */
gboolean rush_play_next_round (RushPlay *play, GError **error);

/* Ends this turn, and goes on to the next turn, phase or round. */
gboolean rush_play_next_turn (RushPlay *play, GError **error);

/* Ends every turn of this phase, which is the whole round if the sequence has only one. */
gboolean rush_play_next_phase (RushPlay *play, GError **error);

/* After a change of sequence, ranks anew those who have yet to act in this round. */
void rush_play_reorder_round (RushPlay *play);

/* Fits a newcomer into the round: if its moment has passed, it waits for the next. */
void rush_play_join_round (RushPlay *play, RushCreature *creature);

/* Marks that @creature has acted. */
void rush_play_take_turn (RushPlay *play, RushCreature *creature);
