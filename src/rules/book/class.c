#include "rules/book/class.h"

static const RushField uses_fields[] = {
  { RUSH_FIELD ("table", TEXT, RushUses, table), .required = TRUE },
  { RUSH_FIELD ("column", TEXT, RushUses, column) },
  { RUSH_FIELD ("as", TEXT, RushUses, as) },
  { NULL },
};

const RushRecordType rush_uses_type = { "uses", sizeof (RushUses), uses_fields };

static const RushField needs_fields[] = {
  { RUSH_FIELD ("attribute", TEXT, RushNeeds, attribute), .required = TRUE },
  { RUSH_FIELD ("least", INT, RushNeeds, least) },
  { NULL },
};

const RushRecordType rush_needs_type = { "needs", sizeof (RushNeeds), needs_fields };

static const RushField class_fields[] = {
  { RUSH_FIELD ("short", TEXT, RushClass, short_title) },
  { RUSH_FIELD ("prime", WORDS, RushClass, prime) },
  { RUSH_FIELD ("hit-die", INT, RushClass, hit_die), .most = 1000 },
  { RUSH_FIELD ("alignments", WORDS, RushClass, alignments) },
  { RUSH_FIELD ("never", WORDS, RushClass, never) },
  { RUSH_FIELD ("weapons", WORDS, RushClass, weapons) },
  { RUSH_FIELD ("armor", WORDS, RushClass, armor) },
  { RUSH_FIELD ("kit", WORDS, RushClass, kit) },
  { RUSH_FIELD ("uses", LIST, RushClass, uses), .record_type = &rush_uses_type },
  { RUSH_FIELD ("needs", LIST, RushClass, needs), .record_type = &rush_needs_type },
  { NULL },
};

const RushRecordType rush_class_type = { "class", sizeof (RushClass), class_fields,
                                         &rush_entry_type };

static const RushField allows_fields[] = {
  { RUSH_FIELD ("class", TEXT, RushAllows, class_id), .required = TRUE },
  { RUSH_FIELD ("level", INT, RushAllows, level), .most = 1000 },
  { RUSH_FIELD ("attribute", TEXT, RushAllows, attribute) },
  { RUSH_FIELD ("least", INT, RushAllows, least) },
  { RUSH_FIELD ("alone", FLAG, RushAllows, alone) },
  { NULL },
};

const RushRecordType rush_allows_type = { "allows", sizeof (RushAllows), allows_fields };

static const RushField combines_fields[] = {
  { RUSH_FIELD ("classes", WORDS, RushCombines, classes), .required = TRUE },
  { NULL },
};

const RushRecordType rush_combines_type = { "combines", sizeof (RushCombines), combines_fields };

static const RushField race_fields[] = {
  { RUSH_FIELD ("allows", LIST, RushRace, allows), .record_type = &rush_allows_type },
  { RUSH_FIELD ("combines", LIST, RushRace, combines), .record_type = &rush_combines_type },
  { NULL },
};

const RushRecordType rush_race_type = { "race", sizeof (RushRace), race_fields, &rush_entry_type };
