#include "campaign/prep/plans.h"

#include <glib/gi18n.h>

#include "campaign/fight/spawn.h"
#include "campaign/fight/spoils.h"
#include "rules/being/gear.h"
#include "rules/being/levels.h"
#include "rules/being/muster.h"
#include "rules/error.h"

RushPlan *
rush_campaign_find_plan (const RushCampaign *campaign, int id)
{
  RUSH_EACH (RushPlan, plan, campaign->plans)
    if (plan->id == id)
      return plan;
  return NULL;
}

gboolean
rush_plan_is_empty (const RushPlan *self)
{
  return self->bands->len == 0 && self->gold == 0 && self->treasure == NULL;
}

/* A dragon whose age is still to be rolled keeps the experience that is listed for it. */
static RushBeing *
size_up (const RushBand *band, const RushRules *rules, const RushMonster *monster,
         const RushVariant *size)
{
  RushBeing *being = rush_being_new_monster (monster, size);
  RushRoller aside = { 0 };

  if (band->age > 0)
    rush_being_set_age (rules, being, band->age, &aside);
  if (band->age > 0 || band->hp > 0)
    {
      being->hp_max = band->hp > 0 ? band->hp : rush_being_roll_hp (rules, being, &aside, NULL);
      rush_being_rate (rules, being);
    }
  return being;
}

GPtrArray *
rush_band_list_sizes (const RushBand *band, const RushRules *rules, GError **error)
{
  const RushMonster *monster = rush_monster_find (rules, band->monster);
  const RushVariant *chosen =
      monster != NULL ? rush_monster_find_size (monster, band->hit_dice) : NULL;
  g_autoptr (GPtrArray) sizes = rush_record_list_new ();

  if (monster == NULL)
    {
      RushBeing *classed = rush_band_muster (band, rules, &(RushRoller){ 0 }, NULL, error);

      if (classed == NULL)
        return NULL;
      g_ptr_array_add (sizes, classed);
    }
  else if (chosen != NULL || monster->variants->len == 0)
    g_ptr_array_add (sizes, size_up (band, rules, monster, chosen));
  else
    RUSH_EACH (const RushVariant, size, monster->variants)
      g_ptr_array_add (sizes, size_up (band, rules, monster, size));
  return g_steal_pointer (&sizes);
}

char *
rush_band_title (const RushBand *band)
{
  GString *title = g_string_new (band->name);

  if (band->class_id != NULL)
    g_string_append_printf (g_string_append (title, ", "), _ ("level %d"), band->level);
  if (band->hit_dice > 0)
    g_string_append_printf (g_string_append (title, ", "), _ ("%d HD"), band->hit_dice);
  if (band->age > 0)
    g_string_append_printf (g_string_append (title, ", "), _ ("age %d"), band->age);
  if (band->hp > 0)
    g_string_append_printf (g_string_append (title, ", "), _ ("%d HP"), band->hp);
  return g_string_free (title, FALSE);
}

static int
mean_xp (const GPtrArray *sizes, const RushRules *rules)
{
  gint64 xp = 0;

  RUSH_EACH (const RushBeing, size, sizes)
    xp += rush_being_xp_value (rules, size);
  return (int) (xp / MAX (sizes->len, 1));
}

static char *
describe_hit_dice (const RushBeing *being)
{
  return rush_hit_dice_to_string (
      being->monster != NULL ? being->monster->hd : (RushHitDice){ rush_being_level (being) });
}

char *
rush_band_describe (const RushBand *band, const RushRules *rules)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) sizes = rush_band_list_sizes (band, rules, &error);
  g_autofree char *least = NULL;
  g_autofree char *most = NULL;
  g_autofree char *ac = NULL;

  if (sizes == NULL)
    return g_strdup (error->message);
  least = describe_hit_dice (sizes->pdata[0]);
  most = describe_hit_dice (sizes->pdata[sizes->len - 1]);
  ac = rush_rules_format_ac (rules, rush_being_ac (rules, sizes->pdata[0]));
  if (!g_str_equal (least, most))
    return g_strdup_printf (_ ("HD %s to %s · AC %s · about %d XP"), least, most, ac,
                            mean_xp (sizes, rules));
  return g_strdup_printf (_ ("HD %s · AC %s · %d XP"), least, ac, mean_xp (sizes, rules));
}

int
rush_bands_count (const GPtrArray *bands)
{
  gint64 count = 0;

  RUSH_EACH (const RushBand, band, bands)
    count += band->count;
  return (int) MIN (count, RUSH_MAX_NUMBER);
}

char *
rush_bands_describe (const GPtrArray *bands)
{
  GString *text = g_string_new (NULL);

  RUSH_EACH (const RushBand, band, bands)
    g_string_append_printf (text, "%s%s × %d", band_index > 0 ? ", " : "", band->name, band->count);
  return g_string_free (text, FALSE);
}

int
rush_bands_xp (const GPtrArray *bands, const RushRules *rules)
{
  gint64 xp = 0;

  RUSH_EACH (const RushBand, band, bands)
    {
      g_autoptr (GPtrArray) sizes = rush_band_list_sizes (band, rules, NULL);

      xp += sizes != NULL ? (gint64) band->count * mean_xp (sizes, rules) : 0;
    }
  return (int) MIN (xp, RUSH_MAX_NUMBER);
}

gboolean
rush_bands_add (GPtrArray *bands, const RushBand *band, GError **error)
{
  g_autoptr (RushBand) copy = rush_record_copy (band);

  if (!rush_monsters_check_count (rush_bands_count (bands) + band->count, error))
    return FALSE;
  RUSH_EACH (RushBand, other, bands)
    {
      copy->count = other->count;
      if (rush_record_equal (copy, other))
        {
          other->count += band->count;
          return TRUE;
        }
    }
  if (bands->len >= RUSH_MAX_BANDS)
    return rush_fail (error, RUSH_ERROR_LIMIT,
                      _ ("A prepared encounter holds at most %d sorts of monster"), RUSH_MAX_BANDS);
  copy->count = band->count;
  g_ptr_array_add (bands, g_steal_pointer (&copy));
  return TRUE;
}

static void
append_line (char **text, const char *line)
{
  g_autofree char *before = g_steal_pointer (text);

  *text = before != NULL && line != NULL ? g_strconcat (before, "\n", line, NULL)
                                         : g_strdup (before != NULL ? before : line);
}

static RushLoot *
loot_new (const RushPlan *plan)
{
  RushLoot *loot = rush_record_new (&rush_loot_shape);

  loot->title = g_strdup (plan->name);
  loot->notes = g_strdup (plan->notes);
  loot->treasure = g_strdup (plan->treasure);
  loot->gold = plan->gold;
  return loot;
}

gboolean
rush_play_start_plan (RushPlay *play, const RushPlan *plan, GError **error)
{
  RushEncounter *encounter = play->campaign->encounter;

  if (rush_plan_is_empty (plan))
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has no monsters or treasure yet"),
                      plan->name);
  rush_play_log (play, RUSH_LOG_NOTE, _ ("A prepared encounter starts: %s"), plan->name);

  /* Treasure that has no monsters belongs to no fight. */
  if (plan->bands->len == 0 && rush_encounter_is_on (encounter))
    {
      g_autoptr (RushLoot) loot = loot_new (plan);

      rush_play_keep_loot (play, loot);
      return TRUE;
    }
  if (plan->bands->len == 0)
    rush_play_put_loot_aside (play);
  RUSH_EACH (const RushBand, band, plan->bands)
    {
      g_autoptr (GPtrArray) newcomers = rush_play_spawn (play, band, NULL, error);

      if (newcomers == NULL)
        return FALSE;
    }
  if (encounter->title == NULL)
    encounter->title = g_strdup (plan->name);
  append_line (&encounter->notes, plan->notes);
  append_line (&encounter->treasure, plan->treasure);
  encounter->gold = MIN (encounter->gold + plan->gold, RUSH_MAX_NUMBER);
  return TRUE;
}
