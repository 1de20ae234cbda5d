#include "campaign/fight/spawn.h"

#include <glib/gi18n.h>

#include "campaign/fight/order.h"
#include "campaign/fight/spoils.h"
#include "campaign/health.h"
#include "campaign/party.h"
#include "rules/being/levels.h"
#include "rules/being/muster.h"
#include "rules/error.h"

/* More hit dice than this would bury the log entry that shows them. */
#define MOST_SHOWN 12

RushBand *
rush_band_new (const RushEntry *entry, const char *id, int count, int level)
{
  RushBand *band = rush_record_new (&rush_band_shape);

  band->name = g_strdup (rush_entry_written_title (entry));
  band->count = CLAMP (count, 1, RUSH_MAX_MONSTERS);
  if (rush_entry_kind (entry) == RUSH_KIND_CLASS)
    {
      band->class_id = g_strdup (entry->id);
      band->level = CLAMP (level, 1, RUSH_MAX_LEVEL);
    }
  else
    {
      band->monster = g_strdup (id != NULL ? id : entry->id);
      band->hit_dice = level > 1 ? MIN (level, RUSH_MAX_DICE) : 0;
    }
  return band;
}

gboolean
rush_monsters_check_count (int count, GError **error)
{
  return count <= RUSH_MAX_MONSTERS
         || rush_fail (error, RUSH_ERROR_LIMIT, _ ("An encounter holds at most %d monsters"),
                       RUSH_MAX_MONSTERS);
}

static RushBeing *
muster_monster (const RushBand *band, const RushRules *rules, const RushMonster *monster,
                RushRoller *roller)
{
  const RushVariant *size = rush_monster_find_size (monster, band->hit_dice);
  RushBeing *being;

  if (size == NULL && monster->variants->len > 0)
    size = monster->variants->pdata[rush_roller_pick (roller, (int) monster->variants->len)];
  being = rush_being_new_monster (monster, size);
  rush_set_text (&being->background, rush_being_set_age (rules, being, band->age, roller));
  return being;
}

RushBeing *
rush_band_muster (const RushBand *band, const RushRules *rules, RushRoller *roller,
                  GString *working, GError **error)
{
  const RushMonster *monster = rush_monster_find (rules, band->monster);
  RushBeing *being;

  if (monster != NULL)
    being = muster_monster (band, rules, monster, roller);
  else if (rush_rulebook_find (rules->book, RUSH_KIND_CLASS, band->class_id) != NULL)
    {
      being = rush_being_new_classed (rules, band->class_id, band->level);
      being->role = RUSH_ROLE_MONSTER;
      rush_being_issue_arms (rules, being);
    }
  else
    {
      rush_fail (error, RUSH_ERROR_UNKNOWN, _ ("%s is no longer in any table file"), band->name);
      return NULL;
    }
  being->hp = being->hp_max =
      band->hp > 0 ? band->hp : rush_being_roll_hp (rules, being, roller, working);
  rush_being_rate (rules, being);
  return being;
}

static RushGroup *
ensure_group (RushCampaign *campaign, const char *name, gboolean friendly)
{
  RushGroup *group;

  RUSH_EACH (RushGroup, each, campaign->encounter->groups)
    if (g_str_equal (each->name, name)
        && rush_encounter_is_friendly (campaign->encounter, each) == friendly)
      return each;
  group = rush_record_new (&rush_group_shape);
  group->id = rush_campaign_take_id (campaign);
  group->name = g_strdup (name);
  g_ptr_array_add (campaign->encounter->groups, group);
  return group;
}

static void
drop_group_if_empty (RushEncounter *encounter, int id)
{
  RUSH_EACH (const RushBeing, monster, encounter->monsters)
    if (monster->group == id)
      return;
  g_ptr_array_remove (encounter->groups, rush_encounter_find_group (encounter, id));
}

/* Wounds from before this encounter are too old to bind. */
static void
begin_encounter (RushPlay *play)
{
  rush_play_put_loot_aside (play);
  RUSH_EACH (RushBeing, member, play->campaign->party)
    {
      member->fresh_wounds = 0;
      rush_being_leave_fight (member);
    }
}

GPtrArray *
rush_play_spawn (RushPlay *play, const RushBand *band, const RushBeing *master, GError **error)
{
  RushCampaign *campaign = play->campaign;
  g_autoptr (GPtrArray) newcomers = g_ptr_array_new ();
  g_autoptr (GHashTable) names = rush_campaign_list_names (campaign, NULL);
  const RushDice *dexterity = rush_rules_dice (play->rules, "monster-dexterity");
  RushGroup *group;

  if (!rush_monsters_check_count ((int) campaign->encounter->monsters->len + band->count, error))
    return NULL;
  if (master == NULL && !rush_encounter_is_on (campaign->encounter))
    begin_encounter (play);

  group = ensure_group (campaign, band->name, master != NULL);
  for (int i = 0; i < band->count; i++)
    {
      RushBeing *being = rush_band_muster (band, play->rules, play->roller,
                                           band->count <= MOST_SHOWN ? play->working : NULL, error);
      const RushBeing *last = i > 0 ? newcomers->pdata[i - 1] : NULL;
      int score = rush_play_roll_aside (play, dexterity);

      if (being == NULL)
        return NULL;
      if (last != NULL && last->monster != NULL
          && rush_record_equal (last->monster, being->monster))
        {
          rush_record_unref (being->monster);
          being->monster = rush_record_ref (last->monster);
        }
      do
        {
          g_free (being->name);
          being->name = g_strdup_printf ("%s %d", band->name, ++group->last_number);
        }
      while (!g_hash_table_add (names, g_utf8_casefold (being->name, -1)));
      if (score > 0)
        being->scores[RUSH_DEX] = MIN (score, RUSH_MAX_SCORE);
      being->id = rush_campaign_take_id (campaign);
      being->group = group->id;
      being->master = master != NULL ? master->id : 0;
      g_ptr_array_add (campaign->encounter->monsters, being);
      g_ptr_array_add (newcomers, being);
    }

  rush_play_log (play, RUSH_LOG_NOTE, _ ("%s × %d joins the encounter"), band->name, band->count);
  RUSH_EACH (RushBeing, being, newcomers)
    rush_play_join_round (play, being);
  return g_steal_pointer (&newcomers);
}

/* One who surrendered, and now changes sides, is back in the fight. */
static void
recall (RushPlay *play, RushBeing *monster)
{
  const RushTable *table = rush_rules_table (play->rules, "conditions");

  for (guint i = monster->conditions->len; i > 0; i--)
    {
      RushCondition *condition = g_ptr_array_index (monster->conditions, i - 1);
      const RushRow *row = rush_table_find_row (table, condition->id);

      if (row != NULL && rush_traits_find (row->traits, "gone") != NULL)
        rush_play_end_condition (play, monster, condition);
    }
}

void
rush_play_enlist (RushPlay *play, RushBeing *monster, const RushBeing *master)
{
  RushEncounter *encounter = play->campaign->encounter;
  const RushGroup *old = rush_encounter_find_group (encounter, monster->group);
  int old_id = monster->group;

  /* An old ally who turns on the party starts a new fight. One just won over resumes its own. */
  if (master == NULL && !monster->earns_xp && !rush_encounter_is_on (encounter))
    begin_encounter (play);

  rush_projection_keep_alias (play->campaign->projection, monster);
  /* Whoever is won over has been overcome. */
  monster->earns_xp = master != NULL;
  monster->group =
      ensure_group (play->campaign, old != NULL ? old->name : monster->name, master != NULL)->id;
  monster->master = master != NULL ? master->id : 0;
  drop_group_if_empty (encounter, old_id);
  if (master != NULL)
    rush_play_log (play, RUSH_LOG_GOOD, _ ("%s now serves %s"), monster->name, master->name);
  else
    rush_play_log (play, RUSH_LOG_BAD, _ ("%s turns on the party"), monster->name);
  recall (play, monster);
}

void
rush_play_remove (RushPlay *play, RushBeing *being)
{
  RushEncounter *encounter = play->campaign->encounter;
  int group = being->group;

  rush_encounter_forget_hits (encounter, being);
  if (!g_ptr_array_remove (play->campaign->party, being))
    g_ptr_array_remove (encounter->monsters, being);
  drop_group_if_empty (encounter, group);
}
