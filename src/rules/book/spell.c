#include "rules/book/spell.h"

static const RushField spell_fields[] = {
  { RUSH_FIELD ("list", TEXT, RushSpell, list), .required = TRUE },
  { RUSH_FIELD ("level", INT, RushSpell, level), .initial = 1, .least = 1, .most = 20 },
  { RUSH_FIELD ("range", TEXT, RushSpell, range) },
  { RUSH_FIELD ("duration", TEXT, RushSpell, duration) },
  { RUSH_FIELD ("lasts", DICE, RushSpell, lasts) },
  { RUSH_FIELD ("lasts-per-level", INT, RushSpell, lasts_per_level), .most = 1000000 },
  { NULL },
};

const RushRecordType rush_spell_type = { "spell", sizeof (RushSpell), spell_fields,
                                         &rush_entry_type };
