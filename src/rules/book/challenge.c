#include "rules/book/challenge.h"

const RushTable *
rush_challenge_modifiers (const RushRules *rules)
{
  return rush_rules_table (rules, "challenge-modifiers");
}

int
rush_challenge_modifier_levels (const RushRules *rules, const RushRow *modifier)
{
  return rush_table_number (rush_challenge_modifiers (rules), modifier, "levels");
}

RushChallenge
rush_challenge_work_out (const RushRules *rules, RushHitDice hd, int added)
{
  const RushTable *table = rush_rules_table (rules, "challenge-xp");
  int level = rush_hit_dice_level (hd) + added;
  const RushRow *row = rush_table_row_near (table, level);
  gint64 xp = rush_table_number (table, row, "xp");

  if (row != NULL && level > row->on.high)
    xp += (gint64) (level - row->on.high) * rush_rules_number (rules, "challenge-xp-step");
  return (RushChallenge){ row != NULL ? MAX (level, row->on.low) : level,
                          (int) CLAMP (xp, 0, RUSH_MAX_NUMBER) };
}

char *
rush_challenge_to_string (const RushRules *rules, RushChallenge self)
{
  const RushTable *table = rush_rules_table (rules, "challenge-xp");
  const RushRow *row = rush_table_row_at (table, self.level);

  return row != NULL && row->label != NULL ? rush_table_row_key (table, row)
                                           : g_strdup_printf ("%d", self.level);
}
