/* Joining the party, and editing anyone by hand. */
#pragma once

#include "campaign/commands/command.h"

#define RUSH_MAX_NAME 80
#define RUSH_MAX_ITEMS 200

/* The set of everyone's name but @except's, case-folded. */
GHashTable *rush_campaign_list_names (const RushCampaign *campaign, const RushBeing *except);

/* For a small button: "Aldous" for Brother Aldous, and "Bill" for Bill the Bold. It is the whole
 * name if another member's has that word too. */
char *rush_member_short_name (const RushCampaign *campaign, const RushBeing *member);

/* Fails if the name is taken, too long, or means something else in a command. */
gboolean rush_play_name (RushPlay *play, RushBeing *being, const char *name, GError **error);

/* Rolls a newcomer's greatest hit points. */
void rush_play_roll_first_hp (RushPlay *play, RushBeing *being);

/* Gives a new being its name and the options among @args, rolls its hit points unless those
 * give them, and grants a caster's first spells. */
gboolean rush_play_flesh_out (RushPlay *play, RushBeing *being, const char *name,
                              const RushArgs *args, GError **error);

/* Takes @being, which has its name and hit points, into the party, and gives it an id. */
gboolean rush_play_add_member (RushPlay *play, RushBeing *being, GError **error);

/* The restrictions that @member breaks, as sentences in a list that owns them. The list is empty
 * for a monster, and for NULL. */
GPtrArray *rush_member_list_cautions (const RushCampaign *campaign, const RushBeing *member);

/* Logs those restrictions, except any in @known, which may be NULL. */
void rush_play_warn_of_cautions (RushPlay *play, const RushBeing *member, GPtrArray *known);

/* How many living hirelings serve @member. */
int rush_member_count_hirelings (const RushCampaign *campaign, const RushBeing *member);

/* Applies the options among @args, as "set" does. docs/commands.md lists the keys. */
gboolean rush_play_edit (RushPlay *play, RushBeing *being, const RushArgs *args, GError **error);

/* Forgets what only mattered in the last fight. */
void rush_being_leave_fight (RushBeing *being);

/* The race whose id is the last word of @name, as in "Gimli dwarf"; or NULL. @rest gets the words
 * before it, or NULL if there are none. */
const RushRace *rush_name_split_race (const RushRules *rules, const char *name, char **rest);
