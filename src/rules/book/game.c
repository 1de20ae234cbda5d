#include "rules/book/game.h"

static const RushField figure_fields[] = {
  { RUSH_FIELD ("value", DICE, RushFigure, value), .required = TRUE },
  { NULL },
};

const RushShape rush_figure_shape = { "figure", sizeof (RushFigure), figure_fields,
                                      &rush_entry_shape };

static const RushField switch_value_fields[] = {
  { RUSH_FIELD ("id", TEXT, RushSwitchValue, id), .required = TRUE },
  { RUSH_FIELD ("title", TEXT, RushSwitchValue, title) },
  { NULL },
};

const RushShape rush_switch_value_shape = { "value", sizeof (RushSwitchValue),
                                            switch_value_fields };

static const RushField switch_fields[] = {
  { RUSH_FIELD ("value", LIST, RushSwitch, values), .shape = &rush_switch_value_shape },
  { NULL },
};

const RushShape rush_switch_shape = { "switch", sizeof (RushSwitch), switch_fields,
                                      &rush_entry_shape };

static const RushField preset_fields[] = {
  { RUSH_FIELD ("sets", WORDS, RushPreset, sets) },
  { NULL },
};

const RushShape rush_preset_shape = { "preset", sizeof (RushPreset), preset_fields,
                                      &rush_entry_shape };

static const RushField without_fields[] = {
  { RUSH_FIELD ("rule", TEXT, RushWithout, rule), .required = TRUE },
  { RUSH_FIELD ("reason", CONTENT, RushWithout, reason) },
  { NULL },
};

const RushShape rush_without_shape = { "without", sizeof (RushWithout), without_fields };

static const RushField game_fields[] = {
  { RUSH_FIELD ("based-on", TEXT, RushGame, based_on) },
  { RUSH_FIELD ("without", LIST, RushGame, without), .shape = &rush_without_shape },
  { NULL },
};

const RushShape rush_game_shape = { "game", sizeof (RushGame), game_fields, &rush_entry_shape };

static const RushField tab_fields[] = {
  { RUSH_FIELD ("lists", TEXT, RushTab, lists) },
  { RUSH_FIELD ("page", TEXT, RushTab, page) },
  { NULL },
};

const RushShape rush_tab_shape = { "tab", sizeof (RushTab), tab_fields, &rush_entry_shape };
