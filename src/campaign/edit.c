/* Editing a being by hand. Most keys are plain fields; those here need more. */
#include <glib/gi18n.h>
#include <string.h>

#include "campaign/commands/placeholders.h"
#include "campaign/health.h"
#include "campaign/party.h"
#include "rules/being/careers.h"
#include "rules/being/gear.h"
#include "rules/being/levels.h"
#include "rules/being/muster.h"
#include "rules/being/sanity.h"
#include "rules/being/saves.h"
#include "rules/error.h"
#include "rules/language.h"
#include "rules/words.h"

/* As in "save-breath". */
#define SAVE_PREFIX "save-"

typedef struct
{
  RushPlay *play;
  RushBeing *being;
  const char *key;
  const char *value;
} Edit;

static gboolean
set_field (const Edit *edit, gpointer record, const char *name, const char *value, GError **error)
{
  if (rush_field_parse_typed (rush_shape_find_field (((RushRecord *) record)->shape, name), record,
                              value, error))
    return TRUE;
  if (!g_str_equal (edit->key, name))
    g_prefix_error (error, "%s: ", edit->key);
  return FALSE;
}

static gboolean
need_value (const Edit *edit, GError **error)
{
  return *edit->value != '\0'
         || rush_fail (error, RUSH_ERROR_INVALID, _ ("“%s” needs a value"), edit->key);
}

static gboolean
set_plain (const Edit *edit, GError **error)
{
  const RushField *field = rush_shape_find_field (&rush_being_shape, edit->key);

  return (field->type == RUSH_FIELD_TEXT || need_value (edit, error))
         && set_field (edit, edit->being, edit->key, edit->value, error);
}

static gboolean
set_name (const Edit *edit, GError **error)
{
  return rush_play_name (edit->play, edit->being, edit->value, error);
}

static gboolean
set_role (const Edit *edit, GError **error)
{
  gboolean was_monster = edit->being->role == RUSH_ROLE_MONSTER;

  return set_plain (edit, error)
         && (was_monster == (edit->being->role == RUSH_ROLE_MONSTER)
             || rush_fail (error, RUSH_ERROR_REFUSED,
                           _ ("Only a character and a hireling can swap roles")));
}

static gboolean
set_choice (const Edit *edit, const char *placeholder, char **member, GError **error)
{
  g_autoptr (RushArg) arg =
      rush_arg_read (edit->play->campaign, NULL, placeholder, edit->value, error);

  if (arg != NULL)
    rush_set_text (member, arg->text);
  return arg != NULL;
}

static gboolean
set_race (const Edit *edit, GError **error)
{
  if (!set_choice (edit, "RACE", &edit->being->race, error))
    return FALSE;
  rush_being_settle_classes (edit->play->rules, edit->being);
  return TRUE;
}

static gboolean
set_alignment (const Edit *edit, GError **error)
{
  return set_choice (edit, "ALIGNMENT", &edit->being->alignment, error);
}

static gboolean
set_class (const Edit *edit, GError **error)
{
  g_autofree char *ids = NULL;

  if (edit->being->monster != NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has a stat block, and no class"),
                      edit->being->name);
  if (!set_choice (edit, "CLASSES", &ids, error))
    return FALSE;
  rush_being_set_classes (edit->play->rules, edit->being, ids);
  return TRUE;
}

/* One value for every class that earns, or one for each class, as in "level=3/2". */
static gboolean
set_progress (const Edit *edit, GError **error)
{
  GPtrArray *careers = edit->being->careers;
  g_auto (GStrv) values = g_strsplit (edit->value, "/", -1);
  guint n_values = g_strv_length (values);

  if (careers->len == 0)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has a stat block, and no class"),
                      edit->being->name);
  if (n_values != 1 && n_values != careers->len)
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("“%s” takes one number, or one for each class"),
                      edit->key);
  RUSH_EACH (RushCareer, career, careers)
    {
      g_autoptr (RushCareer) wanted = rush_record_copy (career);

      if (n_values == 1 && (career->former || career->set_aside))
        continue;
      if (!set_field (edit, wanted, edit->key, values[n_values > 1 ? career_index : 0], error))
        return FALSE;
      if (wanted->level < 1 && wanted->level != career->level)
        return rush_fail (error, RUSH_ERROR_INVALID, _ ("A level is from 1 to %d"), RUSH_MAX_LEVEL);
      career->xp = wanted->xp;
      if (wanted->level != career->level)
        rush_career_set_level (edit->play->rules, career, wanted->level);
    }
  return TRUE;
}

/* Sanity that is full follows Wisdom. */
static gboolean
set_wisdom (const Edit *edit, GError **error)
{
  gboolean was_full = edit->being->sanity >= rush_sanity_max (edit->being);

  if (!set_plain (edit, error))
    return FALSE;
  if (was_full)
    edit->being->sanity = rush_sanity_max (edit->being);
  return TRUE;
}

/* "8" is both current and maximum, and "3/8" is each. No maximum is under 1. */
static gboolean
set_hp (const Edit *edit, GError **error)
{
  g_auto (GStrv) values = g_strsplit (edit->value, "/", 2);

  if (!need_value (edit, error) || !set_field (edit, edit->being, "hp", values[0], error))
    return FALSE;
  if (values[1] == NULL && edit->being->hp < 1)
    return TRUE;
  return set_field (edit, edit->being, "hp-max", values[values[1] != NULL], error);
}

static gboolean
set_hp_now (const Edit *edit, GError **error)
{
  if (!need_value (edit, error) || !set_field (edit, edit->being, "hp", edit->value, error))
    return FALSE;
  edit->being->hp_max = MAX (edit->being->hp_max, edit->being->hp);
  return TRUE;
}

static gboolean
is_auto (const Edit *edit)
{
  return *edit->value == '\0' || g_ascii_strcasecmp (edit->value, "auto") == 0;
}

static gboolean
set_ac (const Edit *edit, GError **error)
{
  RushBeing *being = edit->being;
  int ac;

  if (!set_field (edit, being, "ac", is_auto (edit) ? "" : edit->value, error))
    return FALSE;
  if (being->ac != RUSH_UNSET && g_str_equal (edit->key, "aac"))
    {
      ac = rush_rules_flip_ac (edit->play->rules, being->ac);
      being->ac = CLAMP (ac, -RUSH_MAX_BONUS, RUSH_MAX_BONUS);
    }
  return TRUE;
}

/* "auto" goes back to what the rules give. */
static gboolean
set_override (const Edit *edit, GError **error)
{
  return set_field (edit, edit->being, edit->key, is_auto (edit) ? "" : edit->value, error);
}

/* The hazard that @key edits the save against; or NULL. */
static const char *
hazard_of (const RushRules *rules, const char *key)
{
  const RushRow *row =
      g_str_has_prefix (key, SAVE_PREFIX)
          ? rush_table_find_row (rush_rules_table (rules, "hazards"), key + strlen (SAVE_PREFIX))
          : NULL;

  return row != NULL ? row->id : NULL;
}

/* These are kept as the difference from what the level gives, so that they grow with it. */
static gboolean
set_difference (const Edit *edit, int *mod, GError **error)
{
  const RushRules *rules = edit->play->rules;
  RushBeing *being = edit->being;
  int wanted;

  *mod = 0;
  if (is_auto (edit))
    return TRUE;
  if (!rush_text_to_int (edit->value, &wanted) || wanted < -RUSH_MAX_BONUS
      || wanted > RUSH_MAX_BONUS)
    return rush_fail (error, RUSH_ERROR_INVALID,
                      _ ("“%s” takes a whole number up to %d, or “auto”"), edit->key,
                      RUSH_MAX_BONUS);

  if (g_str_has_prefix (edit->key, "save"))
    wanted = rush_being_save_needs (rules, being, hazard_of (rules, edit->key)) - wanted;
  else if (g_str_equal (edit->key, "hacz"))
    wanted = rush_being_hacz (rules, being) - wanted;
  else
    wanted -= rush_being_attack_bonus (rules, being);
  *mod = CLAMP (wanted, -RUSH_MAX_BONUS, RUSH_MAX_BONUS);
  return TRUE;
}

static gboolean
set_roll (const Edit *edit, GError **error)
{
  return set_difference (
      edit, g_str_equal (edit->key, "save") ? &edit->being->save_mod : &edit->being->attack_mod,
      error);
}

static gboolean
set_one_save (const Edit *edit, GError **error)
{
  const char *hazard = hazard_of (edit->play->rules, edit->key);
  RushSaveMod *own = rush_being_find_save_mod (edit->being, hazard);

  if (own == NULL)
    {
      own = rush_record_new (&rush_save_mod_shape);
      own->hazard = g_strdup (hazard);
      g_ptr_array_add (edit->being->save_mods, own);
    }
  if (!set_difference (edit, &own->mod, error))
    return FALSE;
  if (own->mod == 0)
    g_ptr_array_remove (edit->being->save_mods, own);
  return TRUE;
}

static gboolean
set_employer (const Edit *edit, GError **error)
{
  g_autoptr (RushArg) arg = NULL;

  if (edit->being->role != RUSH_ROLE_HIRELING)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is no hireling"), edit->being->name);
  edit->being->master = 0;
  if (*edit->value == '\0' || g_ascii_strcasecmp (edit->value, "none") == 0)
    return TRUE;
  arg = rush_arg_read (edit->play->campaign, NULL, "MEMBER", edit->value, error);
  if (arg == NULL)
    return FALSE;
  edit->being->master = arg->number;
  return arg->value != edit->being
         || rush_fail (error, RUSH_ERROR_REFUSED, _ ("Nobody can hire themselves"));
}

static gboolean
set_dead (const Edit *edit, GError **error)
{
  RushBeing *being = edit->being;
  gboolean was_dead = being->dead;

  if (!set_plain (edit, error))
    return FALSE;
  if (!was_dead && being->dead)
    being->died_at = edit->play->campaign->time;
  if (was_dead && !being->dead)
    {
      rush_play_revive (edit->play, being);
      being->hp = MAX (being->hp, 1);
      being->doomed_at = 0;
    }
  return TRUE;
}

static gboolean
is_slot (const Edit *edit, const RushItem *item)
{
  const RushRules *rules = edit->play->rules;

  if (g_str_equal (edit->key, "weapon"))
    return rush_item_is_weapon (rules, item);
  return rush_item_armor (rules, item) != 0
         && (rush_item_trait (rules, item, "shield") != NULL) == g_str_equal (edit->key, "shield");
}

/* A weapon, armor or shield by name, with any magic bonus, as in "long sword +1". */
static gboolean
set_arms (const Edit *edit, GError **error)
{
  RushBeing *being = edit->being;
  g_autoptr (RushItem) item = NULL;
  g_autofree char *value = g_ascii_strdown (edit->value, -1);

  if (*value == '\0' || g_str_equal (value, "none") || g_str_equal (value, "no"))
    {
      RUSH_EACH (RushItem, carried, being->items)
        carried->in_use = carried->in_use && !is_slot (edit, carried);
      return TRUE;
    }
  item = rush_item_parse (edit->play->campaign,
                          g_str_equal (value, "yes") ? edit->key : edit->value, error);
  if (item == NULL)
    return FALSE;
  if (!is_slot (edit, item))
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("%s does not suit “%s”"),
                      rush_translate (item->name), edit->key);

  RUSH_EACH (RushItem, carried, being->items)
    if (g_strcmp0 (carried->id, item->id) == 0 && carried->bonus == item->bonus
        && carried->silver == item->silver)
      {
        rush_being_equip (edit->play->rules, being, carried);
        return TRUE;
      }
  rush_being_equip (edit->play->rules, being, rush_being_take (being, g_steal_pointer (&item)));
  return TRUE;
}

static gboolean
set_hands (const Edit *edit, GError **error)
{
  RushItem *weapon = rush_being_weapon (edit->play->rules, edit->being);

  if (weapon == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has no weapon in hand"), edit->being->name);
  weapon->both_hands = g_str_equal (edit->value, "2");
  return weapon->both_hands || g_str_equal (edit->value, "1")
         || rush_fail (error, RUSH_ERROR_INVALID, _ ("“hands” is 1 or 2"));
}

/* In the order in which they apply, so that the order typed does not matter. */
static const struct
{
  const char *keys;
  gboolean (*set) (const Edit *edit, GError **error);
} setters[] = {
  { "name", set_name },
  { "role", set_role },
  { "race", set_race },
  { "class", set_class },
  { "level xp", set_progress },
  { "alignment", set_alignment },
  { "wis", set_wisdom },
  { "hp", set_hp },
  { "str int con dex cha hp-max sanity insanity lost desecration gold flaw background notes absent "
    "languages bound loyalty kismet-spent out-of-favor burnt-out",
    set_plain },
  { "hp-now", set_hp_now },
  { "dead", set_dead },
  { "ac aac", set_ac },
  { "weapon armor shield", set_arms },
  { "hands", set_hands },
  { "move xp-bonus", set_override },
  { "attack hacz save", set_roll },
  { "employer", set_employer },
};

static gboolean
check_keys (const RushRules *rules, const RushArgs *args, GError **error)
{
  g_autoptr (GString) all = g_string_new (NULL);
  g_auto (GStrv) keys = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (setters); i++)
    g_string_append_printf (all, " %s", setters[i].keys);
  keys = rush_words_split (all->str);
  RUSH_EACH (const RushArg, arg, args)
    if (arg->is_option && !rush_words_has (keys, arg->key) && hazard_of (rules, arg->key) == NULL)
      return rush_fail (error, RUSH_ERROR_UNKNOWN, _ ("There is no key “%s”. Try: %s"), arg->key,
                        g_strchug (all->str));
  return TRUE;
}

gboolean
rush_play_edit (RushPlay *play, RushBeing *being, const RushArgs *args, GError **error)
{
  int lost_at = rush_rules_number (play->rules, "lost-at");

  if (!check_keys (play->rules, args, error))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (setters); i++)
    {
      g_auto (GStrv) keys = rush_words_split (setters[i].keys);

      for (GStrv key = keys; *key != NULL; key++)
        {
          const char *value = rush_args_text (args, *key);

          if (value != NULL && !setters[i].set (&(Edit){ play, being, *key, value }, error))
            return FALSE;
        }
    }
  RUSH_EACH (const RushArg, arg, args)
    if (arg->is_option && hazard_of (play->rules, arg->key) != NULL
        && !set_one_save (&(Edit){ play, being, arg->key, rush_args_text (args, arg->key) }, error))
      return FALSE;
  being->hp = MIN (being->hp, being->hp_max);
  being->fresh_wounds = MIN (being->fresh_wounds, being->hp_max - being->hp);
  if (rush_args_find (args, "lost") != NULL && !being->lost && being->sanity <= lost_at)
    return rush_fail (error, RUSH_ERROR_REFUSED,
                      _ ("%s stays lost unless sanity is also set above %d"), being->name, lost_at);
  if (rush_args_find (args, "insanity") == NULL || being->sanity != rush_sanity_max (being))
    rush_sanity_settle (play->rules, being);
  return TRUE;
}
