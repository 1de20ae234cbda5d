#include "play/magic/servitors.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "play/fight/spawn.h"
#include "play/health.h"
#include "rules/creature/creature-new.h"
#include "rules/creature/hit-points.h"
#include "rules/creature/traits.h"

const RushMonster *
rush_servitor_monster (const RushRules *rules, const RushCreature *master)
{
  const RushTrait *trait = master->role != RUSH_ROLE_MONSTER && rush_rules_on (rules, "necromancer")
                               ? rush_creature_trait (rules, master, "servitors")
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
rush_servitors_kept (const RushCampaign *campaign, const RushCreature *master)
{
  const RushMonster *monster_type = rush_servitor_monster (&campaign->rules, master);
  int halves = 0;

  RUSH_EACH (const RushCreature, creature, campaign->encounter->monsters)
    if (monster_type != NULL && creature->master == master->id && !creature->dead
        && creature->monster != NULL
        && g_str_equal (creature->monster->entry.id, monster_type->entry.id))
      halves += rush_servitor_halves (creature->monster->hd);
  return halves;
}

int
rush_servitors_limit (const RushCreature *master)
{
  return 2 * rush_creature_level (master);
}

char *
rush_servitors_describe (const RushCampaign *campaign, const RushCreature *master)
{
  int halves = rush_servitors_kept (campaign, master);
  g_autofree char *kept =
      halves == 1 ? g_strdup ("½") : g_strdup_printf ("%d%s", halves / 2, halves % 2 ? "½" : "");

  return g_strdup_printf (_ ("%s of %d HD"), kept, rush_servitors_limit (master) / 2);
}

gboolean
rush_play_animate (RushPlay *play, const RushCreature *master, int count, RushHitDice hit_dice,
                   GError **error)
{
  const RushMonster *monster_type = rush_servitor_monster (play->rules, master);
  g_autoptr (RushFoeGroup) foe_group = NULL;
  g_autoptr (GPtrArray) servitors = NULL;
  g_autofree char *before = rush_servitors_describe (play->campaign, master);
  g_autofree char *after = NULL;
  gboolean is_resized = rush_hit_dice_is_set (hit_dice);

  if (monster_type == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s keeps no servitors"), master->name);
  if (!rush_creature_check_able (play->rules, master, error))
    return FALSE;
  if (rush_servitors_kept (play->campaign, master)
          + (gint64) count * rush_servitor_halves (is_resized ? hit_dice : monster_type->hd)
      > rush_servitors_limit (master))
    return rush_fail (error, RUSH_ERROR_REFUSED,
                      _ ("That is too many for %s, whose servitors have %s"), master->name, before);

  foe_group = rush_foe_group_new (&monster_type->entry, NULL, count, 1);
  foe_group->hp = is_resized;
  servitors = rush_play_spawn (play, foe_group, master, error);
  if (servitors == NULL)
    return FALSE;
  RUSH_EACH (RushCreature, creature, servitors)
    if (is_resized)
      {
        g_autoptr (RushMonster) usual = creature->monster;

        creature->monster = rush_record_copy (usual);
        creature->monster->hd = hit_dice;
        creature->monster->save = creature->monster->xp = RUSH_UNSET;
        creature->hp = creature->hp_max =
            rush_creature_roll_hp (play->rules, creature, play->roller, play->breakdown);
      }
  after = rush_servitors_describe (play->campaign, master);
  rush_play_log (play, RUSH_LOG_GOOD, _ ("The servitors of %s have %s"), master->name, after);
  return TRUE;
}
