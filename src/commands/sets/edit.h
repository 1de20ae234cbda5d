/* Applies the KEY=VALUE options with which commands edit a creature by hand. */
#pragma once

#include "commands/parser/command.h"

/* Applies the options among @args, as "set" does. docs/commands.md lists the keys. */
gboolean rush_play_edit (RushPlay *play, RushCreature *creature, const RushArgs *args,
                         GError **error);

/* Gives a new creature its name and the options among @args, rolls its hit points unless those
 * give them, and grants a caster's first spells. */
gboolean rush_play_init_character (RushPlay *play, RushCreature *creature, const char *name,
                                   const RushArgs *args, GError **error);
