#include "rules/book/game.h"

static const RushField figure_fields[] = {
  { RUSH_FIELD ("value", DICE, RushFigure, value), .required = TRUE },
  { NULL },
};

const RushRecordType rush_figure_type = { "figure", sizeof (RushFigure), figure_fields,
                                          &rush_entry_type };

static const RushField switch_value_fields[] = {
  { RUSH_FIELD ("id", TEXT, RushSwitchValue, id), .required = TRUE },
  { RUSH_FIELD ("title", TEXT, RushSwitchValue, title) },
  { NULL },
};

const RushRecordType rush_switch_value_type = { "value", sizeof (RushSwitchValue),
                                                switch_value_fields };

static const RushField switch_fields[] = {
  { RUSH_FIELD ("value", LIST, RushSwitch, values), .record_type = &rush_switch_value_type },
  { NULL },
};

const RushRecordType rush_switch_type = { "switch", sizeof (RushSwitch), switch_fields,
                                          &rush_entry_type };

static const RushField preset_fields[] = {
  { RUSH_FIELD ("sets", WORDS, RushPreset, sets) },
  { NULL },
};

const RushRecordType rush_preset_type = { "preset", sizeof (RushPreset), preset_fields,
                                          &rush_entry_type };

static const RushField without_fields[] = {
  { RUSH_FIELD ("rule", TEXT, RushWithout, rule), .required = TRUE },
  { RUSH_FIELD ("reason", CONTENT, RushWithout, reason) },
  { NULL },
};

const RushRecordType rush_without_type = { "without", sizeof (RushWithout), without_fields };

static const RushField game_fields[] = {
  { RUSH_FIELD ("based-on", TEXT, RushGame, based_on) },
  { RUSH_FIELD ("without", LIST, RushGame, without), .record_type = &rush_without_type },
  { NULL },
};

const RushRecordType rush_game_type = { "game", sizeof (RushGame), game_fields, &rush_entry_type };

static const RushField tab_fields[] = {
  { RUSH_FIELD ("lists", TEXT, RushTab, lists) },
  { RUSH_FIELD ("page", TEXT, RushTab, page) },
  { NULL },
};

const RushRecordType rush_tab_type = { "tab", sizeof (RushTab), tab_fields, &rush_entry_type };
