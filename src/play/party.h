/* Names, joining the party, and the restrictions that a member breaks. */
#pragma once

#include "play/play.h"

#define RUSH_MAX_NAME 80
#define RUSH_MAX_ITEMS 200

/* The set of everyone's name but @except's, case-folded. */
GHashTable *rush_campaign_list_names (const RushCampaign *campaign, const RushCreature *except);

/* For a small button: "Aldous" for Brother Aldous, and "Bill" for Bill the Bold. It is the whole
 * name if another member's has that word too. */
char *rush_member_short_name (const RushCampaign *campaign, const RushCreature *member);

/* Fails if the name is taken, too long, or means something else in a command. */
gboolean rush_play_name (RushPlay *play, RushCreature *creature, const char *name, GError **error);

/* Rolls a newcomer's greatest hit points. */
void rush_play_roll_first_hp (RushPlay *play, RushCreature *creature);

/* Takes @creature, which has its name and hit points, into the party, and gives it an id. */
gboolean rush_play_add_member (RushPlay *play, RushCreature *creature, GError **error);

/* The restrictions that @member breaks, as sentences in a list that owns them. The list is empty
 * for a monster, and for NULL. */
GPtrArray *rush_member_list_restriction_warnings (const RushCampaign *campaign,
                                                  const RushCreature *member);

/* Logs those restrictions, except any in @known, which may be NULL. */
void rush_play_log_restriction_warnings (RushPlay *play, const RushCreature *member,
                                         GPtrArray *known);

/* How many living hirelings serve @member. */
int rush_member_count_hirelings (const RushCampaign *campaign, const RushCreature *member);

/* The race whose id is the last word of @name, as in "Gimli dwarf"; or NULL. @rest gets the words
 * before it, or NULL if there are none. */
const RushRace *rush_name_split_race (const RushRules *rules, const char *name, char **rest);

/* Returns how much gold @member can give, from their own and the purse together. */
double rush_member_gold_to_give (const RushCampaign *campaign, const RushCreature *member);
