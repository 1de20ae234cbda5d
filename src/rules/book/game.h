/* These entries set a game up: figures (named numbers), switches, presets, games and tabs. */
#pragma once

#include "rules/book/entry.h"

typedef struct
{
  RushEntry entry;
  RushDice *value;
} RushFigure;

typedef struct
{
  RushRecord record;
  char *id;
  char *title;
} RushSwitchValue;

typedef struct
{
  RushEntry entry;
  GPtrArray *values; /* RushSwitchValue; at least one in a sealed rulebook */
} RushSwitch;

typedef struct
{
  RushEntry entry;
  GStrv sets;
} RushPreset;

typedef struct
{
  RushRecord record;
  char *rule; /* "damage=light-heavy", or a switch alone for all but its first value */
  char *reason;
} RushWithout;

typedef struct
{
  RushEntry entry;
  char *based_on;
  GPtrArray *without; /* RushWithout */
} RushGame;

typedef struct
{
  RushEntry entry;
  char *lists;
  char *page; /* The title of its own page, when other tabs are further pages of it */
} RushTab;

RUSH_DECLARE_RECORD (RushFigure, rush_figure)
RUSH_DECLARE_RECORD (RushSwitchValue, rush_switch_value)
RUSH_DECLARE_RECORD (RushSwitch, rush_switch)
RUSH_DECLARE_RECORD (RushPreset, rush_preset)
RUSH_DECLARE_RECORD (RushWithout, rush_without)
RUSH_DECLARE_RECORD (RushGame, rush_game)
RUSH_DECLARE_RECORD (RushTab, rush_tab)
