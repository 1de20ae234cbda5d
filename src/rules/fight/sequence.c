#include "rules/fight/sequence.h"

#include "base/words.h"

const RushTable *
rush_sequence_table (const RushRules *rules)
{
  g_autofree char *id = g_strconcat ("sequence-", rush_rules_get (rules, "sequence"), NULL);

  return rush_rules_table (rules, id);
}

RushOrdering
rush_sequence_ordering (const RushRules *rules)
{
  const RushTable *table = rush_sequence_table (rules);

  if (table != NULL && rush_traits_find (table->entry.traits, "by-segment") != NULL)
    return RUSH_BY_SEGMENT;
  if (table != NULL && rush_traits_find (table->entry.traits, "by-dexterity") != NULL)
    return RUSH_BY_DEXTERITY;
  return RUSH_BY_SIDES;
}

const RushRow *
rush_sequence_phase (const RushRules *rules, int phase)
{
  const RushTable *table = rush_sequence_table (rules);

  if (table != NULL && rush_sequence_ordering (rules) != RUSH_BY_SEGMENT)
    RUSH_EACH (const RushRow, row, table->rows)
      if (rush_traits_find (row->traits, "acts") != NULL && phase-- == 0)
        return row;
  return NULL;
}

int
rush_sequence_phase_for (const RushRules *rules, const char *action)
{
  const RushRow *row;

  for (int phase = 0; (row = rush_sequence_phase (rules, phase)) != NULL; phase++)
    if (rush_words_has (rush_traits_find (row->traits, "acts")->against, action))
      return phase;
  return 0;
}
