/* Joining the party, and editing anyone by hand. */
#pragma once

#include "campaign/commands/command.h"

#define RUSH_MAX_NAME 80

/* The set of everyone's name but @except's, case-folded. */
GHashTable *rush_campaign_list_names (const RushCampaign *campaign, const RushBeing *except);

/* Fails if the name is taken, too long, or means something else in a command. */
gboolean rush_play_name (RushPlay *play, RushBeing *being, const char *name, GError **error);

/* Takes @being, which has its name and hit points, into the party, and gives it an id. */
gboolean rush_play_add_member (RushPlay *play, RushBeing *being, GError **error);

/* Applies the options among @args, as "set" does. docs/commands.md lists the keys. */
gboolean rush_play_edit (RushPlay *play, RushBeing *being, const RushArgs *args, GError **error);

/* Forgets what only mattered in the last fight. */
void rush_being_leave_fight (RushBeing *being);

/* A listed item as a referee types it: "long sword", "silver dagger", "+1 chain mail". */
RushItem *rush_item_parse (const RushCampaign *campaign, const char *text, GError **error);
