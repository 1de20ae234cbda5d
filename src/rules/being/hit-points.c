#include "rules/being/hit-points.h"

#include "rules/being/careers.h"
#include "rules/being/levels.h"
#include "rules/being/slots.h"

static int
throw_and_show (RushRoller *roller, RushThrow throw, GString *working)
{
  int total = rush_roller_throw (roller, throw);

  if (working != NULL && throw.count > 0)
    {
      g_autofree char *fall = rush_fall_to_string (&roller->last);

      g_string_append_printf (working, "%s%s", working->len > 0 ? "; " : "", fall);
    }
  return total;
}

/* Classes that are followed together gain a hit die only once all of them have the level. */
static int
shared_level (const RushBeing *being)
{
  int level = RUSH_MAX_LEVEL;

  RUSH_EACH (const RushCareer, career, being->careers)
    if (rush_career_earns (career))
      level = MIN (level, career->level);
  return level;
}

static RushThrow
dice_at (const RushRules *rules, const RushCareer *career, int level)
{
  const RushClass *class = rush_career_class (rules, career);
  const RushCell *cell = rush_class_figure (rules, class, level, "hit-dice");

  if (level < 1)
    return (RushThrow){ 0 };
  return cell != NULL ? rush_hit_dice_throw (cell->hit_dice, class->hit_die)
                      : (RushThrow){ .bonus = 1 };
}

/* What one class gives this being: with Constitution, and within the limit that several share. */
static RushThrow
career_dice (const RushRules *rules, const RushBeing *being, const RushCareer *career, int level)
{
  int most = being->careers->len > 1 ? rush_rules_number (rules, "multiclass-most-hit-dice") : 0;
  RushThrow throw = dice_at (rules, career, level);

  if (most > 0)
    {
      RUSH_EACH (const RushCareer, other, being->careers)
        if (other->former && !career->former)
          most -= dice_at (rules, other, other->level).count;
      throw.count = MIN (throw.count, MAX (most, 0));
    }
  throw.bonus += throw.count * rush_being_score_figure (rules, being, "con-hp");
  return throw;
}

int
rush_being_roll_hp (const RushRules *rules, const RushBeing *being, RushRoller *roller,
                    GString *working)
{
  gboolean is_hero = being->role == RUSH_ROLE_CHARACTER && rush_being_level (being) == 1
                     && rush_rules_on (rules, "heroes");
  gint64 whole = 0;
  gint64 shared = 0;

  if (being->monster != NULL && being->per_die > 0)
    whole = (gint64) being->per_die * being->monster->hd.count;
  else if (being->monster != NULL)
    whole = throw_and_show (
        roller,
        rush_hit_dice_throw (being->monster->hd, rush_rules_number (rules, "monster-hit-die")),
        working);

  RUSH_EACH (const RushCareer, career, being->careers)
    if (career->former)
      whole += throw_and_show (roller, career_dice (rules, being, career, career->level), working);
    else if (!career->set_aside)
      {
        RushThrow throw = career_dice (rules, being, career, shared_level (being));

        shared += is_hero ? rush_throw_max (throw) : throw_and_show (roller, throw, working);
      }
  whole += shared / MAX (rush_being_count_earning (being), 1);
  return (int) CLAMP (whole, 1, RUSH_MAX_HP);
}

char *
rush_being_describe_hit_dice (const RushRules *rules, const RushBeing *being)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int classes = rush_being_count_earning (being);

  RUSH_EACH (const RushCareer, career, being->careers)
    {
      RushThrow throw =
          career_dice (rules, being, career, career->former ? career->level : shared_level (being));
      g_autofree char *dice = rush_throw_to_string (throw);

      if (!career->set_aside && (throw.count > 0 || throw.bonus != 0))
        g_string_append_printf (text, "%s%s", text->len > 0 ? " + " : "", dice);
    }
  return classes > 1 ? g_strdup_printf ("(%s) / %d", text->str, classes) : g_strdup (text->str);
}

/* Only the dice that its classes have gained since level @before. A new die is worth 1 at least. */
static int
roll_gain (const RushRules *rules, const RushBeing *being, int before, RushRoller *roller,
           GString *working)
{
  int least = 0;
  int total = 0;

  RUSH_EACH (const RushCareer, career, being->careers)
    if (rush_career_earns (career))
      {
        RushThrow old = career_dice (rules, being, career, before);
        RushThrow gain = career_dice (rules, being, career, shared_level (being));

        gain.count = MAX (gain.count - old.count, 0);
        gain.bonus -= old.bonus;
        total += throw_and_show (roller, gain, working);
        least = MAX (least, gain.count > 0);
      }
  total /= MAX (rush_being_count_earning (being), 1);
  return MAX (total, least);
}

/* Wounds stay as they are. */
static void
raise_hp_to (RushBeing *being, int hp_max)
{
  int gain = CLAMP (hp_max, being->hp_max, RUSH_MAX_HP) - being->hp_max;

  being->hp_max += gain;
  being->hp += gain;
}

/* A drained level that has been earned back needs no restoring. */
static void
forget_drains (RushBeing *being, const RushCareer *career)
{
  for (guint i = being->milestones->len; i > 0; i--)
    {
      const RushMilestone *milestone = g_ptr_array_index (being->milestones, i - 1);

      if (milestone->drained && milestone->level <= career->level
          && g_strcmp0 (milestone->class_id, career->class_id) == 0)
        g_ptr_array_remove_index (being->milestones, i - 1);
    }
}

void
rush_being_advance (const RushRules *rules, RushBeing *being, RushCareer *career,
                    RushRoller *roller, GString *working)
{
  RushCareer *current = rush_being_career (being);
  gboolean takes_turns = FALSE;
  int before;

  RUSH_EACH (const RushCareer, each, being->careers)
    takes_turns = takes_turns || each->set_aside;
  if (takes_turns)
    rush_being_adventure_as (being, career);

  before = shared_level (being);
  rush_being_mark_milestone (being, career, FALSE);
  career->level = MIN (career->level + 1, RUSH_MAX_LEVEL);
  forget_drains (being, career);
  rush_being_refile_spells (rules, being);

  /* Classes that take turns have one pool of hit points, so their dice cannot be added up. */
  if (shared_level (being) > before)
    raise_hp_to (being, takes_turns || rush_rules_is (rules, "attributes", "advanced")
                            ? rush_being_roll_hp (rules, being, roller, working)
                            : being->hp_max + roll_gain (rules, being, before, roller, working));
  if (takes_turns)
    rush_being_adventure_as (being, current);
}

static void
start_career (RushBeing *being, const char *class_id)
{
  RushCareer *career = rush_record_new (&rush_career_shape);

  career->class_id = g_strdup (class_id);
  g_ptr_array_add (being->careers, career);
}

void
rush_being_change_class (const RushRules *rules, RushBeing *being, const char *class_id,
                         RushRoller *roller, GString *working)
{
  g_ptr_array_set_size (being->careers, 0);
  g_ptr_array_set_size (being->milestones, 0);
  start_career (being, class_id);
  raise_hp_to (being, rush_being_roll_hp (rules, being, roller, working));
}

void
rush_being_take_second_class (const RushRules *rules, RushBeing *being, const char *class_id,
                              RushRoller *roller, GString *working)
{
  RUSH_EACH (RushCareer, career, being->careers)
    career->former = TRUE;
  start_career (being, class_id);
  raise_hp_to (being, being->hp_max + roll_gain (rules, being, 0, roller, working));
}
