#include "rules/creature/hit-points.h"

#include "base/words.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/levels.h"
#include "rules/creature/slots.h"

static int
throw_and_show (RushRoller *roller, RushThrow throw, GString *breakdown)
{
  int total = rush_roller_throw (roller, throw);

  if (breakdown != NULL && throw.count > 0)
    {
      g_autofree char *faces = rush_throw_result_to_string (&roller->last);

      rush_text_join (breakdown, "; ", "%s", faces);
    }
  return total;
}

/* Classes that are followed together gain a hit die only once all of them have the level. */
static int
shared_level (const RushCreature *creature)
{
  int level = RUSH_MAX_LEVEL;

  RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
    if (rush_class_level_earns (class_level))
      level = MIN (level, class_level->level);
  return level;
}

static RushThrow
dice_at (const RushRules *rules, const RushClassLevel *class_level, int level)
{
  const RushClass *class = rush_class_level_class (rules, class_level);
  const RushCell *cell = rush_class_cell (rules, class, level, "hit-dice");

  if (level < 1)
    return (RushThrow){ 0 };
  return cell != NULL ? rush_hit_dice_throw (cell->hit_dice, class->hit_die)
                      : (RushThrow){ .bonus = 1 };
}

/* Returns one class's hit dice, with Constitution, within the limit that several classes share. */
static RushThrow
class_level_dice (const RushRules *rules, const RushCreature *creature,
                  const RushClassLevel *class_level, int level)
{
  int most =
      creature->class_levels->len > 1 ? rush_rules_number (rules, "multiclass-most-hit-dice") : 0;
  RushThrow throw = dice_at (rules, class_level, level);

  if (most > 0)
    {
      RUSH_EACH (const RushClassLevel, other, creature->class_levels)
        if (other->former && !class_level->former)
          most -= dice_at (rules, other, other->level).count;
      throw.count = MIN (throw.count, MAX (most, 0));
    }
  throw.bonus += throw.count * rush_creature_score_value (rules, creature, "con-hp");
  return throw;
}

int
rush_creature_roll_hp (const RushRules *rules, const RushCreature *creature, RushRoller *roller,
                       GString *breakdown)
{
  gboolean is_hero = creature->role == RUSH_ROLE_CHARACTER && rush_creature_level (creature) == 1
                     && rush_rules_on (rules, "heroes");
  gint64 whole = 0;
  gint64 shared = 0;

  if (creature->monster != NULL && creature->per_die > 0)
    whole = (gint64) creature->per_die * creature->monster->hd.count;
  else if (creature->monster != NULL)
    whole = throw_and_show (
        roller,
        rush_hit_dice_throw (creature->monster->hd, rush_rules_number (rules, "monster-hit-die")),
        breakdown);

  RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
    if (class_level->former)
      whole += throw_and_show (
          roller, class_level_dice (rules, creature, class_level, class_level->level), breakdown);
    else if (!class_level->set_aside)
      {
        RushThrow throw = class_level_dice (rules, creature, class_level, shared_level (creature));

        shared += is_hero ? rush_throw_max (throw) : throw_and_show (roller, throw, breakdown);
      }
  whole += shared / MAX (rush_creature_count_earning (creature), 1);
  return (int) CLAMP (whole, 1, RUSH_MAX_HP);
}

char *
rush_creature_describe_hit_dice (const RushRules *rules, const RushCreature *creature)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int classes = rush_creature_count_earning (creature);

  RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
    {
      RushThrow throw =
          class_level_dice (rules, creature, class_level,
                            class_level->former ? class_level->level : shared_level (creature));
      g_autofree char *dice = rush_throw_to_string (throw);

      if (!class_level->set_aside && (throw.count > 0 || throw.bonus != 0))
        rush_text_join (text, " + ", "%s", dice);
    }
  return classes > 1 ? g_strdup_printf ("(%s) / %d", text->str, classes) : g_strdup (text->str);
}

/* Rolls only the dice gained since level @before. A new die is worth at least 1. */
static int
roll_gain (const RushRules *rules, const RushCreature *creature, int before, RushRoller *roller,
           GString *breakdown)
{
  int least = 0;
  int total = 0;

  RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
    if (rush_class_level_earns (class_level))
      {
        RushThrow old = class_level_dice (rules, creature, class_level, before);
        RushThrow gain = class_level_dice (rules, creature, class_level, shared_level (creature));

        gain.count = MAX (gain.count - old.count, 0);
        gain.bonus -= old.bonus;
        total += throw_and_show (roller, gain, breakdown);
        least = MAX (least, gain.count > 0);
      }
  total /= MAX (rush_creature_count_earning (creature), 1);
  return MAX (total, least);
}

/* Raises the maximum and the current hit points alike, so wounds stay as they are. */
static void
raise_hp_to (RushCreature *creature, int hp_max)
{
  int gain = CLAMP (hp_max, creature->hp_max, RUSH_MAX_HP) - creature->hp_max;

  creature->hp_max += gain;
  creature->hp += gain;
}

/* A drained level that has been earned back needs no restoring. */
static void
forget_drains (RushCreature *creature, const RushClassLevel *class_level)
{
  for (guint i = creature->past_levels->len; i > 0; i--)
    {
      const RushPastLevel *past_level = g_ptr_array_index (creature->past_levels, i - 1);

      if (past_level->drained && past_level->level <= class_level->level
          && g_strcmp0 (past_level->class_id, class_level->class_id) == 0)
        g_ptr_array_remove_index (creature->past_levels, i - 1);
    }
}

void
rush_creature_advance (const RushRules *rules, RushCreature *creature, RushClassLevel *class_level,
                       RushRoller *roller, GString *breakdown)
{
  RushClassLevel *current = rush_creature_class_level (creature);
  gboolean takes_turns = FALSE;
  int before;

  RUSH_EACH (const RushClassLevel, each, creature->class_levels)
    takes_turns = takes_turns || each->set_aside;
  if (takes_turns)
    rush_creature_adventure_as (creature, class_level);

  before = shared_level (creature);
  rush_creature_record_level (creature, class_level, FALSE);
  class_level->level = MIN (class_level->level + 1, RUSH_MAX_LEVEL);
  forget_drains (creature, class_level);
  rush_creature_promote_overcast_spells (rules, creature);

  /* Classes that take turns have one pool of hit points, so their dice cannot be added up. */
  if (shared_level (creature) > before)
    raise_hp_to (creature,
                 takes_turns || rush_rules_is (rules, "attributes", "advanced")
                     ? rush_creature_roll_hp (rules, creature, roller, breakdown)
                     : creature->hp_max + roll_gain (rules, creature, before, roller, breakdown));
  if (takes_turns)
    rush_creature_adventure_as (creature, current);
}

static void
start_class_level (RushCreature *creature, const char *class_id)
{
  RushClassLevel *class_level = rush_record_new (&rush_class_level_type);

  class_level->class_id = g_strdup (class_id);
  g_ptr_array_add (creature->class_levels, class_level);
}

void
rush_creature_change_class (const RushRules *rules, RushCreature *creature, const char *class_id,
                            RushRoller *roller, GString *breakdown)
{
  g_ptr_array_set_size (creature->class_levels, 0);
  g_ptr_array_set_size (creature->past_levels, 0);
  start_class_level (creature, class_id);
  raise_hp_to (creature, rush_creature_roll_hp (rules, creature, roller, breakdown));
}

void
rush_creature_take_second_class (const RushRules *rules, RushCreature *creature,
                                 const char *class_id, RushRoller *roller, GString *breakdown)
{
  RUSH_EACH (RushClassLevel, class_level, creature->class_levels)
    class_level->former = TRUE;
  start_class_level (creature, class_id);
  raise_hp_to (creature, creature->hp_max + roll_gain (rules, creature, 0, roller, breakdown));
}
