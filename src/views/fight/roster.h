/* Everyone in a fight, as the referee's list shows them. */
#pragma once

#include "play/fight/order.h"

/* A group's heading, or else one creature. */
typedef struct
{
  const RushGroup *group;
  const RushCreature *creature; /* Under a heading, the first of the group */
  int standing;
  int size;
  gboolean revealed; /* The players know of one of the group at least */
  int rank;
} RushRosterLine;

/* RushRosterLine: each group's heading and then its monsters, with those out of the fight last.
 * While individuals take turns, everyone comes in the order of the round, and the headings follow.
 */
GArray *rush_roster_list (const RushCampaign *campaign);

/* "Round 2", or before the fight what the encounter is called. */
char *rush_roster_title (const RushCampaign *campaign);

/* Who acts, or before the fight how surprise and reaction fell. */
char *rush_roster_status (const RushCampaign *campaign);

/* A monster's hit dice, attacks and special abilities, on one line. */
char *rush_roster_describe_sort (const RushRules *rules, const RushCreature *monster);

/* Its armor class; NULL for one that has none until the referee gives it one, as a wall has. */
char *rush_roster_describe_ac (const RushRules *rules, const RushCreature *creature);

/* The address of its card, such as "monster/orc"; NULL if this game has none. */
char *rush_roster_card (const RushRules *rules, const RushCreature *monster);

/* Its conditions and whatever else bears on the fight, @in_full with the time that each has left.
 * Empty if there is nothing. */
char *rush_roster_describe_state (const RushCampaign *campaign, const RushCreature *creature,
                                  gboolean in_full);

/* Dead, or gone from the fight. */
gboolean rush_creature_is_out (const RushRules *rules, const RushCreature *creature);
