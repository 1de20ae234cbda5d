#include "rules/fight/segments.h"

#include "rules/being/careers.h"
#include "rules/being/gear.h"

static int
modifier (const RushRules *rules, const char *id)
{
  const RushTable *table = rush_rules_table (rules, "segment-modifiers");

  return id != NULL ? rush_table_number (table, rush_table_find_row (table, id), "segments") : 0;
}

static int
monster_delay (const RushRules *rules, int move)
{
  if (move <= rush_rules_number (rules, "segment-slow-move"))
    return rush_rules_number (rules, "segment-slow");
  return rush_rules_number (rules, move >= rush_rules_number (rules, "segment-fast-move")
                                       ? "segment-fast"
                                       : "segment-monster");
}

static int
character_delay (const RushRules *rules, const RushBeing *being, int move)
{
  const RushSpell *spell = rush_rulebook_find (rules->book, RUSH_KIND_SPELL, being->casting);
  g_autofree char *casting = spell != NULL ? g_strdup_printf ("spell-%d", spell->level) : NULL;
  int delay = rush_rules_number (rules, "segment-base") + modifier (rules, casting)
              + rush_being_score_figure (rules, being, "dex-segments");

  RUSH_EACH (const RushItem, item, being->items)
    if (item->in_use)
      delay += modifier (rules, item->id);
  if (being->hp * 2 <= being->hp_max)
    delay += modifier (rules, being->hp * 4 <= being->hp_max ? "quarter-hp" : "half-hp");
  if (move <= rush_rules_number (rules, "segment-slow-move"))
    delay += modifier (rules, "slow");
  return delay;
}

int
rush_segments_delay (const RushRules *rules, const RushBeing *being)
{
  int move = rush_being_move (rules, being);
  int delay =
      being->monster != NULL ? monster_delay (rules, move) : character_delay (rules, being, move);

  return CLAMP (delay, 1, RUSH_MAX_SEGMENT);
}
