#include "campaign/magic/servitors.h"

#include <glib/gi18n.h>

#include "campaign/fight/spawn.h"
#include "campaign/health.h"
#include "rules/being/levels.h"
#include "rules/being/muster.h"
#include "rules/being/traits.h"
#include "rules/error.h"

const RushMonster *
rush_servitor_monster (const RushRules *rules, const RushBeing *master)
{
  const RushTrait *trait = master->role != RUSH_ROLE_MONSTER && rush_rules_on (rules, "necromancer")
                               ? rush_being_trait (rules, master, "servitors")
                               : NULL;

  return trait != NULL && trait->against != NULL ? rush_monster_find (rules, trait->against[0])
                                                 : NULL;
}

int
rush_servitor_halves (RushHitDice hit_dice)
{
  return MAX (1, 2 * hit_dice.count);
}

int
rush_servitors_kept (const RushCampaign *campaign, const RushBeing *master)
{
  const RushMonster *sort = rush_servitor_monster (&campaign->rules, master);
  int halves = 0;

  RUSH_EACH (const RushBeing, being, campaign->encounter->monsters)
    if (sort != NULL && being->master == master->id && !being->dead && being->monster != NULL
        && g_str_equal (being->monster->entry.id, sort->entry.id))
      halves += rush_servitor_halves (being->monster->hd);
  return halves;
}

int
rush_servitors_limit (const RushBeing *master)
{
  return 2 * rush_being_level (master);
}

char *
rush_servitors_describe (const RushCampaign *campaign, const RushBeing *master)
{
  int halves = rush_servitors_kept (campaign, master);
  g_autofree char *kept =
      halves == 1 ? g_strdup ("½") : g_strdup_printf ("%d%s", halves / 2, halves % 2 ? "½" : "");

  return g_strdup_printf (_ ("%s of %d HD"), kept, rush_servitors_limit (master) / 2);
}

gboolean
rush_play_animate (RushPlay *play, const RushBeing *master, int count, RushHitDice hit_dice,
                   GError **error)
{
  const RushMonster *sort = rush_servitor_monster (play->rules, master);
  g_autoptr (RushBand) band = NULL;
  g_autoptr (GPtrArray) risen = NULL;
  g_autofree char *before = rush_servitors_describe (play->campaign, master);
  g_autofree char *after = NULL;
  gboolean is_resized = rush_hit_dice_is_set (hit_dice);

  if (sort == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s keeps no servitors"), master->name);
  if (!rush_being_check_able (play->rules, master, error))
    return FALSE;
  if (rush_servitors_kept (play->campaign, master)
          + (gint64) count * rush_servitor_halves (is_resized ? hit_dice : sort->hd)
      > rush_servitors_limit (master))
    return rush_fail (error, RUSH_ERROR_REFUSED,
                      _ ("That is too many for %s, whose servitors have %s"), master->name, before);

  band = rush_band_new (&sort->entry, NULL, count, 1);
  band->hp = is_resized;
  risen = rush_play_spawn (play, band, master, error);
  if (risen == NULL)
    return FALSE;
  RUSH_EACH (RushBeing, being, risen)
    if (is_resized)
      {
        g_autoptr (RushMonster) usual = being->monster;

        being->monster = rush_record_copy (usual);
        being->monster->hd = hit_dice;
        being->monster->save = being->monster->xp = RUSH_UNSET;
        being->hp = being->hp_max =
            rush_being_roll_hp (play->rules, being, play->roller, play->working);
      }
  after = rush_servitors_describe (play->campaign, master);
  rush_play_log (play, RUSH_LOG_GOOD, _ ("The servitors of %s have %s"), master->name, after);
  return TRUE;
}
