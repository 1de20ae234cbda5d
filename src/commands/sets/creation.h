/* Rolls up a character. */
#pragma once

#include "commands/parser/command.h"

/* Adds a character, and rolls or chooses whatever @args, those of "create", leave out. */
gboolean rush_play_create (RushPlay *play, const RushArgs *args, GError **error);
