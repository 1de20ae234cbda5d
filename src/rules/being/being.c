#include "rules/being/being.h"

#include <string.h>

#include "rules/words.h"

#define UP_TO(limit) .most = (limit)
#define SCORE(name, attribute)                                                                     \
  RUSH_FIELD (name, INT, RushBeing, scores[attribute]), .initial = RUSH_AVERAGE_SCORE, .least = 1, \
                                                        .most = RUSH_MAX_SCORE

static const RushField career_fields[] = {
  { RUSH_FIELD ("id", TEXT, RushCareer, class_id), .required = TRUE },
  { RUSH_FIELD ("level", INT, RushCareer, level), .initial = 1, UP_TO (RUSH_MAX_LEVEL) },
  { RUSH_FIELD ("xp", INT, RushCareer, xp), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("set-aside", FLAG, RushCareer, set_aside) },
  { RUSH_FIELD ("former", FLAG, RushCareer, former) },
  { NULL },
};
const RushShape rush_career_shape = { "class", sizeof (RushCareer), career_fields };

static const RushField milestone_fields[] = {
  { RUSH_FIELD ("class", TEXT, RushMilestone, class_id) },
  { RUSH_FIELD ("level", INT, RushMilestone, level), .initial = 1, .least = 1,
    UP_TO (RUSH_MAX_DICE) },
  { RUSH_FIELD ("hp-max", INT, RushMilestone, hp_max), .initial = 1, .least = 1,
    UP_TO (RUSH_MAX_HP) },
  { RUSH_FIELD ("xp", INT, RushMilestone, xp), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("drained", FLAG, RushMilestone, drained) },
  { NULL },
};
const RushShape rush_milestone_shape = { "milestone", sizeof (RushMilestone), milestone_fields };

static const RushField item_fields[] = {
  { RUSH_FIELD ("id", TEXT, RushItem, id) },
  { RUSH_FIELD ("name", TEXT, RushItem, name), .required = TRUE },
  { RUSH_FIELD ("count", INT, RushItem, count), .initial = 1, UP_TO (RUSH_MAX_COUNT) },
  { RUSH_FIELD ("in-use", FLAG, RushItem, in_use) },
  { RUSH_FIELD ("both-hands", FLAG, RushItem, both_hands) },
  { RUSH_FIELD ("bonus", INT, RushItem, bonus), .least = -RUSH_MAX_BONUS, UP_TO (RUSH_MAX_BONUS) },
  { RUSH_FIELD ("silver", FLAG, RushItem, silver) },
  { RUSH_FIELD ("kills", INT, RushItem, kills), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("damage", DICE, RushItem, damage) },
  { RUSH_FIELD ("armor", INT, RushItem, armor), .least = -RUSH_MAX_BONUS, UP_TO (RUSH_MAX_BONUS) },
  { RUSH_FIELD ("weight", DECIMAL, RushItem, weight), UP_TO (RUSH_MAX_COUNT) },
  { NULL },
};
const RushShape rush_item_shape = { "item", sizeof (RushItem), item_fields };

static const char *const spell_places[] = { "book", "mind", "vessel", NULL };
static const RushField held_spell_fields[] = {
  { RUSH_FIELD ("id", TEXT, RushHeldSpell, id), .required = TRUE },
  { RUSH_FIELD ("name", TEXT, RushHeldSpell, name), .required = TRUE },
  { RUSH_FIELD ("list", TEXT, RushHeldSpell, list), .required = TRUE },
  { RUSH_FIELD ("slot", INT, RushHeldSpell, slot), UP_TO (RUSH_MAX_LEVEL) },
  { RUSH_FIELD ("in", CHOICE, RushHeldSpell, place), .choices = spell_places },
  { RUSH_FIELD ("spent", FLAG, RushHeldSpell, spent) },
  { RUSH_FIELD ("granted", FLAG, RushHeldSpell, granted) },
  { NULL },
};
const RushShape rush_held_spell_shape = { "spell", sizeof (RushHeldSpell), held_spell_fields };

static const RushField condition_fields[] = {
  { RUSH_FIELD ("id", TEXT, RushCondition, id) },
  { RUSH_FIELD ("name", TEXT, RushCondition, name), .required = TRUE },
  { RUSH_FIELD ("until", INT, RushCondition, until), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("timer", INT, RushCondition, timer), UP_TO (RUSH_MAX_NUMBER) },
  { NULL },
};
const RushShape rush_condition_shape = { "condition", sizeof (RushCondition), condition_fields };

static const RushField addiction_fields[] = {
  { RUSH_FIELD ("id", TEXT, RushAddiction, id), .required = TRUE },
  { RUSH_FIELD ("name", TEXT, RushAddiction, name), .required = TRUE },
  { RUSH_FIELD ("last-use", INT, RushAddiction, last_use), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("withdrawal", FLAG, RushAddiction, withdrawal) },
  { NULL },
};
const RushShape rush_addiction_shape = { "addiction", sizeof (RushAddiction), addiction_fields };

static const RushField save_mod_fields[] = {
  { RUSH_FIELD ("against", TEXT, RushSaveMod, hazard), .required = TRUE },
  { RUSH_FIELD ("mod", INT, RushSaveMod, mod), .least = -RUSH_MAX_BONUS, UP_TO (RUSH_MAX_BONUS) },
  { NULL },
};
const RushShape rush_save_mod_shape = { "save", sizeof (RushSaveMod), save_mod_fields };

static const char *const roles[] = { "character", "hireling", "monster", NULL };
static const RushField being_fields[] = {
  { RUSH_FIELD ("id", INT, RushBeing, id), .required = TRUE, UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("name", TEXT, RushBeing, name), .required = TRUE },
  { RUSH_FIELD ("role", CHOICE, RushBeing, role), .choices = roles },
  { RUSH_FIELD ("absent", FLAG, RushBeing, absent) },
  { RUSH_FIELD ("race", TEXT, RushBeing, race) },
  { RUSH_FIELD ("alignment", TEXT, RushBeing, alignment) },
  { SCORE ("str", RUSH_STR) },
  { SCORE ("int", RUSH_INT) },
  { SCORE ("wis", RUSH_WIS) },
  { SCORE ("con", RUSH_CON) },
  { SCORE ("dex", RUSH_DEX) },
  { SCORE ("cha", RUSH_CHA) },
  { RUSH_FIELD ("flaw", TEXT, RushBeing, flaw) },
  { RUSH_FIELD ("background", TEXT, RushBeing, background) },
  { RUSH_FIELD ("languages", TEXT, RushBeing, languages) },
  { RUSH_FIELD ("notes", TEXT, RushBeing, notes) },

  { RUSH_FIELD ("hp", INT, RushBeing, hp), .least = -RUSH_MAX_HP, UP_TO (RUSH_MAX_HP) },
  { RUSH_FIELD ("hp-max", INT, RushBeing, hp_max), .initial = 1, .least = 1, UP_TO (RUSH_MAX_HP) },
  { RUSH_FIELD ("ac", INT, RushBeing, ac), .initial = RUSH_UNSET, .least = -RUSH_MAX_BONUS,
    UP_TO (RUSH_MAX_BONUS) },
  { RUSH_FIELD ("move", INT, RushBeing, move), .initial = RUSH_UNSET, UP_TO (RUSH_MAX_COUNT) },
  { RUSH_FIELD ("xp-bonus", INT, RushBeing, xp_bonus), .initial = RUSH_UNSET,
    .least = -RUSH_MAX_BONUS, UP_TO (RUSH_MAX_BONUS) },
  { RUSH_FIELD ("attack-mod", INT, RushBeing, attack_mod), .least = -RUSH_MAX_BONUS,
    UP_TO (RUSH_MAX_BONUS) },
  { RUSH_FIELD ("save-mod", INT, RushBeing, save_mod), .least = -RUSH_MAX_BONUS,
    UP_TO (RUSH_MAX_BONUS) },
  { RUSH_FIELD ("dead", FLAG, RushBeing, dead) },
  { RUSH_FIELD ("died-at", INT, RushBeing, died_at), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("bound", FLAG, RushBeing, bound) },
  { RUSH_FIELD ("fresh-wounds", INT, RushBeing, fresh_wounds), UP_TO (RUSH_MAX_HP) },
  { RUSH_FIELD ("days-rested", INT, RushBeing, days_rested), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("doomed-at", INT, RushBeing, doomed_at), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("consumed", FLAG, RushBeing, consumed) },

  { RUSH_FIELD ("sanity", INT, RushBeing, sanity), .initial = RUSH_AVERAGE_SCORE,
    .least = -RUSH_MAX_HP, UP_TO (RUSH_MAX_SCORE) },
  { RUSH_FIELD ("insanity", TEXT, RushBeing, insanity) },
  { RUSH_FIELD ("lost", FLAG, RushBeing, lost) },
  { RUSH_FIELD ("run-reliever", TEXT, RushBeing, run_reliever) },
  { RUSH_FIELD ("run", INT, RushBeing, run), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("low-rolls", INT, RushBeing, low_rolls), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("stress-causes", WORDS, RushBeing, stress_causes) },
  { RUSH_FIELD ("desecration", INT, RushBeing, desecration), UP_TO (RUSH_MAX_COUNT) },

  { RUSH_FIELD ("gold", DECIMAL, RushBeing, gold) },
  { RUSH_FIELD ("loyalty", INT, RushBeing, loyalty), .least = -RUSH_MAX_BONUS,
    UP_TO (RUSH_MAX_BONUS) },
  { RUSH_FIELD ("kismet-spent", FLAG, RushBeing, kismet_spent) },
  { RUSH_FIELD ("casting", TEXT, RushBeing, casting) },
  { RUSH_FIELD ("renewed-on", INT, RushBeing, renewed_on), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("burnt-out", FLAG, RushBeing, burnt_out) },
  { RUSH_FIELD ("out-of-favor", FLAG, RushBeing, out_of_favor) },
  { RUSH_FIELD ("vessel-back-at", INT, RushBeing, vessel_back_at), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("vessel-item", TEXT, RushBeing, vessel_item) },

  { RUSH_FIELD ("group", INT, RushBeing, group) },
  { RUSH_FIELD ("master", INT, RushBeing, master) },
  { RUSH_FIELD ("troops", INT, RushBeing, troops), UP_TO (RUSH_MAX_TROOPS) },
  { RUSH_FIELD ("blooded", FLAG, RushBeing, blooded) },
  { RUSH_FIELD ("per-die", INT, RushBeing, per_die), UP_TO (RUSH_MAX_BONUS) },
  { RUSH_FIELD ("breaths", INT, RushBeing, breaths), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("acted", FLAG, RushBeing, acted) },
  { RUSH_FIELD ("sits-out", FLAG, RushBeing, sits_out) },
  { RUSH_FIELD ("attacks-made", INT, RushBeing, attacks_made), UP_TO (RUSH_MAX_NUMBER) },
  { RUSH_FIELD ("segment", INT, RushBeing, segment), UP_TO (RUSH_MAX_SEGMENT) },
  { RUSH_FIELD ("last-blow", FLAG, RushBeing, last_blow) },
  { RUSH_FIELD ("earns-xp", FLAG, RushBeing, earns_xp) },
  { RUSH_FIELD ("turns-tried", WORDS, RushBeing, turns_tried) },
  { RUSH_FIELD ("turning-over", FLAG, RushBeing, turning_over) },

  { RUSH_FIELD ("class", LIST, RushBeing, careers), .shape = &rush_career_shape },
  { RUSH_FIELD ("milestone", LIST, RushBeing, milestones), .shape = &rush_milestone_shape },
  { RUSH_FIELD ("save", LIST, RushBeing, save_mods), .shape = &rush_save_mod_shape },
  { RUSH_FIELD ("stat-block", CHILD, RushBeing, monster), .shape = &rush_monster_shape,
    .shared = TRUE },
  { RUSH_FIELD ("condition", LIST, RushBeing, conditions), .shape = &rush_condition_shape },
  { RUSH_FIELD ("addiction", LIST, RushBeing, addictions), .shape = &rush_addiction_shape },
  { RUSH_FIELD ("item", LIST, RushBeing, items), .shape = &rush_item_shape },
  { RUSH_FIELD ("spell", LIST, RushBeing, spells), .shape = &rush_held_spell_shape },
  { NULL },
};
const RushShape rush_being_shape = { "being", sizeof (RushBeing), being_fields };

gboolean
rush_being_is_friend (const RushBeing *self)
{
  return self->role != RUSH_ROLE_MONSTER || self->master != 0;
}

int
rush_being_level (const RushBeing *self)
{
  int level = self->monster != NULL ? self->monster->hd.count : 0;

  RUSH_EACH (const RushCareer, career, self->careers)
    if (!career->set_aside)
      level = MAX (level, career->level);
  return level;
}

const char *
rush_attribute_id (RushAttribute attribute)
{
  static const char *const ids[] = { "str", "int", "wis", "con", "dex", "cha" };

  return ids[attribute];
}

gboolean
rush_attribute_parse (const char *text, RushAttribute *attribute)
{
  for (RushAttribute each = 0; text != NULL && each < RUSH_N_ATTRIBUTES; each++)
    {
      const char *id = rush_attribute_id (each);

      if (g_str_has_prefix (text, id) && !g_ascii_isalpha (text[strlen (id)]))
        {
          *attribute = each;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
rush_being_is_aligned (const RushBeing *self, GStrv words)
{
  g_auto (GStrv) parts = NULL;

  if (self->alignment == NULL)
    return FALSE;
  parts = g_strsplit (self->alignment, "-", -1);
  /* The second part of "lawful-neutral" says that it is neither good nor evil. */
  for (guint i = 0; parts[i] != NULL; i++)
    if ((i == 0 || !g_str_equal (parts[i], "neutral")) && rush_words_has (words, parts[i]))
      return TRUE;
  return rush_words_has (words, self->alignment);
}

RushCondition *
rush_being_find_condition (const RushBeing *self, const char *id)
{
  RUSH_EACH (RushCondition, condition, self->conditions)
    if (g_strcmp0 (condition->id, id) == 0)
      return condition;
  return NULL;
}
