#include "rules/fight/segments.h"

#include "rules/creature/class-levels.h"
#include "rules/creature/gear.h"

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
character_delay (const RushRules *rules, const RushCreature *creature, int move)
{
  const RushSpell *spell =
      rush_rulebook_find (rules->book, RUSH_KIND_SPELL, creature->fight.declared_spell);
  g_autofree char *casting = spell != NULL ? g_strdup_printf ("spell-%d", spell->level) : NULL;
  int delay = rush_rules_number (rules, "segment-base") + modifier (rules, casting)
              + rush_creature_score_value (rules, creature, "dex-segments");

  RUSH_EACH (const RushItem, item, creature->items)
    if (item->in_use)
      delay += modifier (rules, item->id);
  if (creature->hp * 2 <= creature->hp_max)
    delay += modifier (rules, creature->hp * 4 <= creature->hp_max ? "quarter-hp" : "half-hp");
  if (move <= rush_rules_number (rules, "segment-slow-move"))
    delay += modifier (rules, "slow");
  return delay;
}

int
rush_segments_delay (const RushRules *rules, const RushCreature *creature)
{
  int move = rush_creature_move (rules, creature);
  int delay = creature->monster != NULL ? monster_delay (rules, move)
                                        : character_delay (rules, creature, move);

  return CLAMP (delay, 1, RUSH_MAX_SEGMENT);
}
