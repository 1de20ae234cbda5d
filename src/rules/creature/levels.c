#include "rules/creature/levels.h"

#include <glib/gi18n.h>

#include "rules/creature/breakdown.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/slots.h"
#include "rules/creature/traits.h"

int
rush_creature_death_at (const RushRules *rules, const RushCreature *creature)
{
  if (creature->role == RUSH_ROLE_MONSTER)
    return 0;
  if (rush_rules_is (rules, "death", "lenient"))
    return -rush_creature_level (creature) - 1;
  return rush_rules_number (rules, "death-at");
}

int
rush_class_level_xp_for (const RushRules *rules, const RushClassLevel *class_level, int level)
{
  const RushClass *class = rush_class_level_class (rules, class_level);
  const RushCell *cell = rush_class_cell (rules, class, level, "xp");

  return cell != NULL && level <= rush_class_top_level (rules, class) ? cell->number : -1;
}

gboolean
rush_class_level_can_advance (const RushRules *rules, const RushClassLevel *class_level)
{
  int needed = rush_class_level_xp_for (rules, class_level, class_level->level + 1);

  return needed > 0 && class_level->xp >= needed && !class_level->former;
}

gboolean
rush_creature_can_advance (const RushRules *rules, const RushCreature *creature)
{
  RUSH_EACH (const RushClassLevel, class_level, creature->class_levels)
    if (!creature->dead && rush_class_level_can_advance (rules, class_level))
      return TRUE;
  return FALSE;
}

static int
prime_bonus (const RushRules *rules, const RushCreature *creature, const RushClass *class)
{
  int lowest = G_MAXINT;
  RushAttribute attribute;

  for (guint i = 0; class->prime != NULL && class->prime[i] != NULL; i++)
    if (rush_attribute_parse (class->prime[i], &attribute))
      lowest = MIN (lowest, creature->scores[attribute]);
  return lowest != G_MAXINT ? rush_score_value (rules, "prime-xp", lowest) : 0;
}

int
rush_creature_explain_xp_bonus (const RushRules *rules, const RushCreature *creature,
                                GString *breakdown)
{
  const RushClass *class = rush_class_level_class (rules, rush_creature_class_level (creature));
  int bonus;

  if (creature->xp_bonus != RUSH_UNSET)
    {
      rush_breakdown_note (breakdown, "%s", _ ("Set by hand"));
      return creature->xp_bonus;
    }
  if (class == NULL || rush_creature_count_earning (creature) > 1
      || rush_creature_trait (rules, creature, "no-xp-bonus") != NULL)
    return 0;
  bonus =
      rush_breakdown_add (breakdown, _ ("Prime attribute"), prime_bonus (rules, creature, class));
  bonus += rush_breakdown_add (breakdown, rush_attribute_title (RUSH_WIS),
                               rush_creature_score_value (rules, creature, "wis-xp"));
  bonus += rush_breakdown_add (breakdown, rush_attribute_title (RUSH_CHA),
                               rush_creature_score_value (rules, creature, "cha-xp"));
  return MIN (bonus, rush_rules_number (rules, "xp-bonus-most"));
}

int
rush_creature_xp_bonus (const RushRules *rules, const RushCreature *creature)
{
  return rush_creature_explain_xp_bonus (rules, creature, NULL);
}

int
rush_creature_xp_divisor (const RushRules *rules, const RushCreature *creature)
{
  const RushClassLevel *former = rush_creature_former_class_level (creature);

  return former != NULL && rush_creature_class_level (creature)->level < former->level
                 && rush_rules_number (rules, "dual-class-slows") != 0
             ? former->level
             : 1;
}

int
rush_creature_earn (const RushRules *rules, RushCreature *creature, int share)
{
  gint64 earned = share + (gint64) share * rush_creature_xp_bonus (rules, creature) / 100;
  int classes = MAX (rush_creature_count_earning (creature), 1);

  earned = CLAMP (earned, 0, RUSH_MAX_NUMBER) / rush_creature_xp_divisor (rules, creature);
  RUSH_EACH (RushClassLevel, class_level, creature->class_levels)
    if (rush_class_level_earns (class_level))
      class_level->xp = (int) MIN (class_level->xp + earned / classes, RUSH_MAX_NUMBER);
  return (int) earned;
}

int
rush_creature_xp_value (const RushRules *rules, const RushCreature *creature)
{
  gint64 each = creature->monster != NULL ? creature->monster->xp : RUSH_UNSET;

  if (each == RUSH_UNSET)
    each = rush_creature_trait (rules, creature, "inert") != NULL
               ? 0
               : rush_creature_monster_value (rules, creature, "xp");
  return (int) CLAMP (each * MAX (creature->troops, 1), 0, RUSH_MAX_NUMBER);
}

void
rush_creature_record_level (RushCreature *creature, const RushClassLevel *class_level,
                            gboolean drained)
{
  RushPastLevel *past_level = rush_record_new (&rush_past_level_type);

  past_level->class_id = class_level != NULL ? g_strdup (class_level->class_id) : NULL;
  past_level->level =
      MAX (1, class_level != NULL ? class_level->level : rush_creature_level (creature));
  past_level->xp = class_level != NULL ? class_level->xp : 0;
  past_level->hp_max = creature->hp_max;
  past_level->drained = drained;
  g_ptr_array_add (creature->past_levels, past_level);
}

/* Returns the maximum hit points recorded for @level, or else a proportion of those before any
 * draining. */
static int
hp_max_at (const RushCreature *creature, const char *class_id, int level)
{
  int known = 0;
  int in_proportion = 0;

  RUSH_EACH (const RushPastLevel, past_level, creature->past_levels)
    {
      if (g_strcmp0 (past_level->class_id, class_id) != 0)
        continue;
      if (past_level->level == level && !past_level->drained)
        known = past_level->hp_max;
      else if (past_level->drained && past_level->level > level && in_proportion == 0)
        in_proportion = MAX (1, past_level->hp_max * level / past_level->level);
    }
  return CLAMP (known > 0 ? known : in_proportion, 1, creature->hp_max);
}

static void
set_level (RushCreature *creature, RushClassLevel *class_level, int level)
{
  if (class_level != NULL)
    class_level->level = MIN (level, RUSH_MAX_LEVEL);
  else if (creature->monster != NULL && level > 0)
    {
      g_autoptr (RushMonster) shared = creature->monster;

      creature->monster = rush_record_copy (shared);
      creature->monster->hd.count = level;
    }
}

gboolean
rush_creature_drain (const RushRules *rules, RushCreature *creature)
{
  RushClassLevel *highest = NULL;
  int level = rush_creature_level (creature) - 1;

  if (level < 0)
    return FALSE;
  RUSH_EACH (RushClassLevel, class_level, creature->class_levels)
    if (highest == NULL && !class_level->set_aside && class_level->level == level + 1)
      highest = class_level;

  rush_creature_record_level (creature, highest, TRUE);
  set_level (creature, highest, level);
  if (highest != NULL)
    {
      int least = rush_class_level_xp_for (rules, highest, level);

      highest->xp = least >= 0 ? least : highest->xp;
    }
  creature->hp_max = hp_max_at (creature, highest != NULL ? highest->class_id : NULL, level);
  creature->hp = MIN (creature->hp, creature->hp_max);
  rush_creature_trim_spells (rules, creature);
  return level > 0;
}

gboolean
rush_creature_restore (RushCreature *creature)
{
  for (guint i = creature->past_levels->len; i > 0; i--)
    {
      const RushPastLevel *past_level = g_ptr_array_index (creature->past_levels, i - 1);
      RushClassLevel *drained = NULL;

      if (!past_level->drained)
        continue;
      RUSH_EACH (RushClassLevel, class_level, creature->class_levels)
        if (g_strcmp0 (class_level->class_id, past_level->class_id) == 0)
          drained = class_level;

      /* Play may have earned some of it back since. */
      set_level (creature, drained, MAX (past_level->level, drained != NULL ? drained->level : 0));
      if (drained != NULL)
        drained->xp = MAX (drained->xp, past_level->xp);
      creature->hp_max = MAX (creature->hp_max, past_level->hp_max);
      g_ptr_array_remove_index (creature->past_levels, i - 1);
      return TRUE;
    }
  return FALSE;
}

int
rush_creature_levels_drained (const RushCreature *creature)
{
  int count = 0;

  RUSH_EACH (const RushPastLevel, past_level, creature->past_levels)
    count += past_level->drained;
  return count;
}
