/* Each file of commands defines one set. */
#pragma once

#include "campaign/commands/command.h"

extern const RushCommandSet rush_screen_commands;
