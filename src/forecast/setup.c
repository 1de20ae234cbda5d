#include "forecast/setup.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "play/prep/plans.h"
#include "rules/creature/creature-new.h"
#include "rules/creature/levels.h"
#include "rules/creature/slots.h"
#include "rules/creature/traits.h"
#include "rules/fight/segments.h"

#define LAST_PHASE 31

static RushQuickDice
quicken (const RushDice *dice)
{
  RushThrow throw;

  return rush_dice_as_throw (dice, &throw) && throw.keep == 0 ? (RushQuickDice){ throw }
                                                              : (RushQuickDice){ .odd = dice };
}

static int
use_phase (RushForecastSetup *self, const char *action)
{
  int phase = rush_sequence_phase_for (self->rules, action);

  phase = MIN (phase, LAST_PHASE);
  self->phases |= 1U << phase;
  self->acts_together &= self->phases == 1U << phase;
  return phase;
}

static void
fighter_template_free (gpointer data)
{
  for (RushFighterTemplate *fighter_template = data, *next; fighter_template != NULL;
       fighter_template = next)
    {
      next = fighter_template->drained;
      rush_record_unref (fighter_template->creature);
      g_clear_pointer (&fighter_template->turnings, g_array_unref);
      rush_spell_supply_clear (&fighter_template->spell_supply);
      g_free (fighter_template);
    }
}

static void
fighter_group_free (gpointer data)
{
  g_ptr_array_unref (((RushFighterGroup *) data)->fighter_templates);
  g_free (data);
}

static void
resolve_delays (RushFighterTemplate *fighter_template, const RushRules *rules)
{
  RushCreature hurt = *fighter_template->creature;

  hurt.hp_max = RUSH_HP_QUARTERS;
  for (hurt.hp = 0; hurt.hp <= RUSH_HP_QUARTERS; hurt.hp++)
    fighter_template->delays[hurt.hp] = rush_segments_delay (rules, &hurt);
}

static gboolean
drains (const RushCombatStats *stats)
{
  for (int i = 0; i < stats->n_strikes; i++)
    for (int j = 0; j < stats->strikes[i].n_hit_effects; j++)
      if (stats->strikes[i].hit_effects[j].kind == RUSH_HIT_EFFECT_DRAIN)
        return TRUE;
  return FALSE;
}

static RushFighterTemplate *
fighter_template_new (RushForecastSetup *self, RushCreature *creature)
{
  RushFighterTemplate *fighter_template = g_new0 (RushFighterTemplate, 1);
  const RushCombatStats *stats = &fighter_template->stats;

  fighter_template->creature = rush_record_ref (creature);
  fighter_template->undead_type = -1;
  rush_combat_stats_init (&fighter_template->stats, self->rules, creature, NULL);
  rush_combatant_init (&fighter_template->fresh, self->rules, creature, stats);
  fighter_template->has_plain_hit_dice =
      creature->monster != NULL && rush_monster_ages (self->rules, creature->monster) == NULL;
  fighter_template->hit_dice.throw =
      rush_hit_dice_throw (stats->hd, rush_rules_number (self->rules, "monster-hit-die"));
  fighter_template->phase =
      use_phase (self, (stats->strikes[0].sorts & RUSH_STRIKE_MISSILE) != 0 ? "missiles" : "melee");
  if ((stats->nature & RUSH_NATURE_INERT) != 0)
    {
      fighter_template->phase = -1;
      self->acts_together = FALSE;
    }
  if (self->ordering == RUSH_BY_SEGMENT)
    resolve_delays (fighter_template, self->rules);
  rush_spell_supply_init (&fighter_template->spell_supply, self->rules, creature);

  if (fighter_template->spell_supply.spells->len > 0)
    self->spell_phase = use_phase (self, "spells");
  self->has_choosers |= fighter_template->spell_supply.spells->len > 0 || stats->breath != NULL;
  self->has_heavy |= (stats->strikes[0].sorts & RUSH_STRIKE_HEAVY) != 0;
  self->has_regeneration |= stats->regenerates > 0;
  self->has_drain |= drains (stats);
  return fighter_template;
}

static RushFighterGroup *
add_fighter_group (RushForecastSetup *self, RushFighterGroup fighter_group)
{
  fighter_group.fighter_templates = g_ptr_array_new_with_free_func (fighter_template_free);
  g_ptr_array_add (self->fighter_groups, g_memdup2 (&fighter_group, sizeof fighter_group));
  return g_ptr_array_index (self->fighter_groups, self->fighter_groups->len - 1);
}

/* Monsters of one name are one group, as they are when they are spawned. */
static int
group_named (RushForecastSetup *self, const char *name, int side)
{
  RUSH_EACH (const RushFighterGroup, other, self->fighter_groups)
    if (other->group >= 0 && other->side == side && g_str_equal (other->name, name))
      return other->group;
  return self->n_groups++;
}

/* Returns whether it can fight. */
static gboolean
add_friend (RushForecastSetup *self, const RushCreature *creature, const char *name, int group,
            gboolean rested)
{
  g_autoptr (RushCreature) copy = rush_record_copy (creature);

  g_clear_pointer (&copy->fight.declared_spell, g_free);
  if (rested)
    {
      copy->hp = copy->hp_max;
      copy->breaths = 0;
      copy->burnt_out = FALSE;
      rush_creature_renew_spells (copy);
      for (guint i = copy->conditions->len; i > 0; i--)
        if (((RushCondition *) copy->conditions->pdata[i - 1])->until != 0)
          g_ptr_array_remove_index (copy->conditions, i - 1);
    }
  g_ptr_array_add (
      add_fighter_group (self, (RushFighterGroup){ name, NULL, 1, RUSH_FRIENDS, group })
          ->fighter_templates,
      fighter_template_new (self, copy));
  return rush_creature_can_act (self->rules, copy);
}

static gboolean
add_party (RushForecastSetup *self, const RushCampaign *campaign, gboolean rested, GError **error)
{
  g_autoptr (GPtrArray) present = rush_campaign_list_present (campaign);
  gboolean can_fight = FALSE;

  RUSH_EACH (const RushCreature, member, present)
    can_fight |= add_friend (self, member, member->name, -1, rested);
  self->n_members = (int) present->len;

  RUSH_EACH (const RushCreature, servitor, campaign->encounter->monsters)
    if (rush_creature_is_friend (servitor) && rush_creature_can_act (self->rules, servitor))
      {
        const RushGroup *group = rush_encounter_find_group (campaign->encounter, servitor->group);
        const char *name = group != NULL ? group->name : servitor->name;

        add_friend (self, servitor, name, group_named (self, name, RUSH_FRIENDS), rested);
      }
  return can_fight
         || rush_fail (error, RUSH_ERROR_REFUSED, _ ("There is no one in the party who can fight"));
}

static gboolean
add_foe_group (RushForecastSetup *self, const RushFoeGroup *foe_group, GError **error)
{
  g_autoptr (GPtrArray) sizes = rush_foe_group_list_sizes (foe_group, self->rules, error);
  RushFighterGroup *fighter_group;

  if (sizes == NULL)
    return FALSE;
  fighter_group = add_fighter_group (
      self,
      (RushFighterGroup){ foe_group->name, NULL, foe_group->count, RUSH_FOES,
                          group_named (self, foe_group->name, RUSH_FOES), TRUE, foe_group->hp });
  RUSH_EACH (RushCreature, size, sizes)
    {
      /* Hit points are rolled for each fight, so these only show what part of them a drain takes.
       */
      size->hp = size->hp_max = RUSH_MAX_HP;
      g_ptr_array_add (fighter_group->fighter_templates, fighter_template_new (self, size));
    }
  return TRUE;
}

static int
weakest_first (gconstpointer a, gconstpointer b, gpointer rules)
{
  const RushCreature *one = (*(RushFighterTemplate *const *) a)->creature;
  const RushCreature *other = (*(RushFighterTemplate *const *) b)->creature;
  int lead = rush_turning_rank (rules, one) - rush_turning_rank (rules, other);

  return lead != 0 ? lead : g_strcmp0 (one->monster->entry.id, other->monster->entry.id);
}

/* Numbers the types of undead from the weakest, and returns each one's rank. */
static GArray *
number_undead (RushForecastSetup *self)
{
  g_autoptr (GPtrArray) undead = g_ptr_array_new ();
  GArray *ranks = g_array_new (FALSE, FALSE, sizeof (int));

  RUSH_EACH (const RushFighterGroup, fighter_group, self->fighter_groups)
    RUSH_EACH (RushFighterTemplate, fighter_template, fighter_group->fighter_templates)
      if (rush_turning_rank (self->rules, fighter_template->creature) != RUSH_UNSET)
        g_ptr_array_add (undead, fighter_template);
  g_ptr_array_sort_with_data (undead, weakest_first, (gpointer) self->rules);
  RUSH_EACH (RushFighterTemplate, fighter_template, undead)
    {
      int rank = rush_turning_rank (self->rules, fighter_template->creature);

      if (fighter_template_index == 0
          || weakest_first (&undead->pdata[fighter_template_index - 1], &fighter_template,
                            (gpointer) self->rules)
                 != 0)
        g_array_append_val (ranks, rank);
      fighter_template->undead_type = (int) ranks->len - 1;
    }
  return ranks;
}

static void
resolve_turnings (RushForecastSetup *self, RushFighterTemplate *fighter_template,
                  const GArray *ranks)
{
  if (ranks->len == 0 || rush_turning_level (self->rules, fighter_template->creature) == 0
      || rush_turning_needs_leave (self->rules, fighter_template->creature))
    return;

  fighter_template->turnings = g_array_new (FALSE, FALSE, sizeof (RushTurning));
  g_array_set_size (fighter_template->turnings, ranks->len);
  for (guint i = 0; i < ranks->len; i++)
    rush_turning_init (&g_array_index (fighter_template->turnings, RushTurning, i), self->rules,
                       fighter_template->creature, g_array_index (ranks, int, i));
  self->turning_phase = use_phase (self, "turning");
  self->has_choosers = TRUE;
}

static void
resolve_drain (RushForecastSetup *self, RushFighterTemplate *fighter_template)
{
  g_autoptr (RushCreature) lesser = rush_record_copy (fighter_template->creature);

  if (!rush_creature_drain (self->rules, lesser))
    return;
  fighter_template->drained = fighter_template_new (self, lesser);
  fighter_template->drained->undead_type = fighter_template->undead_type;
}

/* What depends on who else is in the fight. */
static void
resolve_meetings (RushForecastSetup *self)
{
  g_autoptr (GArray) ranks = number_undead (self);

  self->n_undead_types = (int) ranks->len;
  RUSH_EACH (const RushFighterGroup, fighter_group, self->fighter_groups)
    RUSH_EACH (RushFighterTemplate, whole, fighter_group->fighter_templates)
      for (RushFighterTemplate *fighter_template = whole; fighter_template != NULL;
           fighter_template = fighter_template->drained)
        {
          resolve_turnings (self, fighter_template, ranks);
          if (self->has_drain)
            resolve_drain (self, fighter_template);
        }
}

static RushForecastSetup *
resolve_rules (const RushRules *rules)
{
  RushForecastSetup *self = g_new (RushForecastSetup, 1);
  const RushTable *morale = rush_rules_table (rules, "morale");
  const RushRow *casting = rush_sequence_phase (rules, rush_sequence_phase_for (rules, "spells"));

  *self = (RushForecastSetup){
    .rules = rules,
    .fighter_groups = g_ptr_array_new_with_free_func (fighter_group_free),
    .acts_together = TRUE,
    .ordering = rush_sequence_ordering (rules),
    .spell_rounds =
        casting != NULL ? rush_trait_amount (rush_traits_find (casting->traits, "acts"), 0) : 0,
    .segments = rush_rules_number (rules, "segments-per-round"),
    .initiative = quicken (rush_rules_dice (rules, "initiative-die")),
    .segment_die = quicken (rush_rules_dice (rules, "segment-die")),
    .dexterity = quicken (rush_rules_dice (rules, "monster-dexterity")),
    .morale = morale != NULL && morale->die != NULL && morale->rows->len > 0 ? morale : NULL,
    .breath_chance = rush_rules_dice (rules, "breath-chance"),
    .breath_uses = rush_rules_number (rules, "breath-uses"),
    .breath_catches = rush_rules_dice (rules, "forecast-breath"),
    .blast_catches = rush_rules_dice (rules, "forecast-blast"),
  };
  rush_fight_init (&self->fight, rules, NULL);
  return self;
}

RushForecastSetup *
rush_forecast_setup_new (const RushCampaign *campaign, const GPtrArray *foe_groups, gboolean rested,
                         GError **error)
{
  g_autoptr (RushForecastSetup) self = resolve_rules (&campaign->rules);

  if (foe_groups->len == 0 || rush_foe_groups_count (foe_groups) > RUSH_MAX_MONSTERS)
    {
      rush_fail (error, RUSH_ERROR_LIMIT, _ ("A forecast needs from 1 to %d monsters"),
                 RUSH_MAX_MONSTERS);
      return NULL;
    }
  if (!add_party (self, campaign, rested, error))
    return NULL;
  RUSH_EACH (const RushFoeGroup, foe_group, foe_groups)
    if (!add_foe_group (self, foe_group, error))
      return NULL;
  resolve_meetings (self);
  return g_steal_pointer (&self);
}

void
rush_forecast_setup_free (RushForecastSetup *self)
{
  g_ptr_array_unref (self->fighter_groups);
  g_free (self);
}

int
rush_forecast_setup_count (const RushForecastSetup *self)
{
  int count = 0;

  RUSH_EACH (const RushFighterGroup, fighter_group, self->fighter_groups)
    count += fighter_group->count;
  return count;
}
