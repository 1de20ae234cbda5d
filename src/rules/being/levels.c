#include "rules/being/levels.h"

#include <glib/gi18n.h>

#include "rules/being/careers.h"
#include "rules/being/slots.h"
#include "rules/being/traits.h"
#include "rules/being/working.h"

int
rush_being_death_at (const RushRules *rules, const RushBeing *being)
{
  if (being->role == RUSH_ROLE_MONSTER)
    return 0;
  if (rush_rules_is (rules, "death", "lenient"))
    return -rush_being_level (being) - 1;
  return rush_rules_number (rules, "death-at");
}

int
rush_career_xp_for (const RushRules *rules, const RushCareer *career, int level)
{
  const RushClass *class = rush_career_class (rules, career);
  const RushCell *cell = rush_class_figure (rules, class, level, "xp");

  return cell != NULL && level <= rush_class_top_level (rules, class) ? cell->number : -1;
}

gboolean
rush_career_can_advance (const RushRules *rules, const RushCareer *career)
{
  int needed = rush_career_xp_for (rules, career, career->level + 1);

  return needed > 0 && career->xp >= needed && !career->former;
}

gboolean
rush_being_can_advance (const RushRules *rules, const RushBeing *being)
{
  RUSH_EACH (const RushCareer, career, being->careers)
    if (!being->dead && rush_career_can_advance (rules, career))
      return TRUE;
  return FALSE;
}

static int
prime_bonus (const RushRules *rules, const RushBeing *being, const RushClass *class)
{
  int lowest = G_MAXINT;
  RushAttribute attribute;

  for (guint i = 0; class->prime != NULL && class->prime[i] != NULL; i++)
    if (rush_attribute_parse (class->prime[i], &attribute))
      lowest = MIN (lowest, being->scores[attribute]);
  return lowest != G_MAXINT ? rush_score_figure (rules, "prime-xp", lowest) : 0;
}

int
rush_being_explain_xp_bonus (const RushRules *rules, const RushBeing *being, GString *working)
{
  const RushClass *class = rush_career_class (rules, rush_being_career (being));
  int bonus;

  if (being->xp_bonus != RUSH_UNSET)
    {
      rush_working_note (working, "%s", _ ("Set by hand"));
      return being->xp_bonus;
    }
  if (class == NULL || rush_being_count_earning (being) > 1
      || rush_being_trait (rules, being, "no-xp-bonus") != NULL)
    return 0;
  bonus = rush_working_add (working, _ ("Prime attribute"), prime_bonus (rules, being, class));
  bonus += rush_working_add (working, rush_attribute_title (RUSH_WIS),
                             rush_being_score_figure (rules, being, "wis-xp"));
  bonus += rush_working_add (working, rush_attribute_title (RUSH_CHA),
                             rush_being_score_figure (rules, being, "cha-xp"));
  return MIN (bonus, rush_rules_number (rules, "xp-bonus-most"));
}

int
rush_being_xp_bonus (const RushRules *rules, const RushBeing *being)
{
  return rush_being_explain_xp_bonus (rules, being, NULL);
}

int
rush_being_xp_divisor (const RushRules *rules, const RushBeing *being)
{
  const RushCareer *former = rush_being_former_career (being);

  return former != NULL && rush_being_career (being)->level < former->level
                 && rush_rules_number (rules, "dual-class-slows") != 0
             ? former->level
             : 1;
}

int
rush_being_earn (const RushRules *rules, RushBeing *being, int share)
{
  gint64 earned = share + (gint64) share * rush_being_xp_bonus (rules, being) / 100;
  int classes = MAX (rush_being_count_earning (being), 1);

  earned = CLAMP (earned, 0, RUSH_MAX_NUMBER) / rush_being_xp_divisor (rules, being);
  RUSH_EACH (RushCareer, career, being->careers)
    if (rush_career_earns (career))
      career->xp = (int) MIN (career->xp + earned / classes, RUSH_MAX_NUMBER);
  return (int) earned;
}

int
rush_being_xp_value (const RushRules *rules, const RushBeing *being)
{
  gint64 each = being->monster != NULL ? being->monster->xp : RUSH_UNSET;

  if (each == RUSH_UNSET)
    each = rush_being_trait (rules, being, "inert") != NULL
               ? 0
               : rush_being_monster_figure (rules, being, "xp");
  return (int) CLAMP (each * MAX (being->troops, 1), 0, RUSH_MAX_NUMBER);
}

void
rush_being_mark_milestone (RushBeing *being, const RushCareer *career, gboolean drained)
{
  RushMilestone *milestone = rush_record_new (&rush_milestone_shape);

  milestone->class_id = career != NULL ? g_strdup (career->class_id) : NULL;
  milestone->level = MAX (1, career != NULL ? career->level : rush_being_level (being));
  milestone->xp = career != NULL ? career->xp : 0;
  milestone->hp_max = being->hp_max;
  milestone->drained = drained;
  g_ptr_array_add (being->milestones, milestone);
}

/* What the maximum was at that level or, if that is unknown, its part of the maximum before any
 * draining. */
static int
hp_max_at (const RushBeing *being, const char *class_id, int level)
{
  int known = 0;
  int in_proportion = 0;

  RUSH_EACH (const RushMilestone, milestone, being->milestones)
    {
      if (g_strcmp0 (milestone->class_id, class_id) != 0)
        continue;
      if (milestone->level == level && !milestone->drained)
        known = milestone->hp_max;
      else if (milestone->drained && milestone->level > level && in_proportion == 0)
        in_proportion = MAX (1, milestone->hp_max * level / milestone->level);
    }
  return CLAMP (known > 0 ? known : in_proportion, 1, being->hp_max);
}

static void
set_level (RushBeing *being, RushCareer *career, int level)
{
  if (career != NULL)
    career->level = MIN (level, RUSH_MAX_LEVEL);
  else if (being->monster != NULL && level > 0)
    {
      g_autoptr (RushMonster) shared = being->monster;

      being->monster = rush_record_copy (shared);
      being->monster->hd.count = level;
    }
}

gboolean
rush_being_drain (const RushRules *rules, RushBeing *being)
{
  RushCareer *highest = NULL;
  int level = rush_being_level (being) - 1;

  if (level < 0)
    return FALSE;
  RUSH_EACH (RushCareer, career, being->careers)
    if (highest == NULL && !career->set_aside && career->level == level + 1)
      highest = career;

  rush_being_mark_milestone (being, highest, TRUE);
  set_level (being, highest, level);
  if (highest != NULL)
    {
      int least = rush_career_xp_for (rules, highest, level);

      highest->xp = least >= 0 ? least : highest->xp;
    }
  being->hp_max = hp_max_at (being, highest != NULL ? highest->class_id : NULL, level);
  being->hp = MIN (being->hp, being->hp_max);
  rush_being_trim_spells (rules, being);
  return level > 0;
}

gboolean
rush_being_restore (RushBeing *being)
{
  for (guint i = being->milestones->len; i > 0; i--)
    {
      const RushMilestone *milestone = g_ptr_array_index (being->milestones, i - 1);
      RushCareer *drained = NULL;

      if (!milestone->drained)
        continue;
      RUSH_EACH (RushCareer, career, being->careers)
        if (g_strcmp0 (career->class_id, milestone->class_id) == 0)
          drained = career;

      /* Play may have earned some of it back since. */
      set_level (being, drained, MAX (milestone->level, drained != NULL ? drained->level : 0));
      if (drained != NULL)
        drained->xp = MAX (drained->xp, milestone->xp);
      being->hp_max = MAX (being->hp_max, milestone->hp_max);
      g_ptr_array_remove_index (being->milestones, i - 1);
      return TRUE;
    }
  return FALSE;
}

int
rush_being_levels_drained (const RushBeing *being)
{
  int count = 0;

  RUSH_EACH (const RushMilestone, milestone, being->milestones)
    count += milestone->drained;
  return count;
}
