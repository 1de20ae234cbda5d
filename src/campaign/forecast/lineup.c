#include "campaign/forecast/lineup.h"

#include <glib/gi18n.h>

#include "campaign/prep/plans.h"
#include "rules/being/levels.h"
#include "rules/being/muster.h"
#include "rules/being/slots.h"
#include "rules/being/traits.h"
#include "rules/error.h"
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
use_phase (RushLineup *self, const char *deed)
{
  int phase = rush_sequence_phase_for (self->rules, deed);

  phase = MIN (phase, LAST_PHASE);
  self->phases |= 1U << phase;
  self->acts_together &= self->phases == 1U << phase;
  return phase;
}

static void
mold_free (gpointer data)
{
  for (RushMold *mold = data, *next; mold != NULL; mold = next)
    {
      next = mold->drained;
      rush_record_unref (mold->being);
      g_clear_pointer (&mold->turnings, g_array_unref);
      rush_repertoire_clear (&mold->repertoire);
      g_free (mold);
    }
}

static void
detachment_free (gpointer data)
{
  g_ptr_array_unref (((RushDetachment *) data)->molds);
  g_free (data);
}

static void
resolve_delays (RushMold *mold, const RushRules *rules)
{
  RushBeing hurt = *mold->being;

  hurt.hp_max = RUSH_HP_QUARTERS;
  for (hurt.hp = 0; hurt.hp <= RUSH_HP_QUARTERS; hurt.hp++)
    mold->delays[hurt.hp] = rush_segments_delay (rules, &hurt);
}

static gboolean
drains (const RushFigures *figures)
{
  for (int i = 0; i < figures->n_strikes; i++)
    for (int j = 0; j < figures->strikes[i].n_riders; j++)
      if (figures->strikes[i].riders[j].kind == RUSH_RIDER_DRAIN)
        return TRUE;
  return FALSE;
}

static RushMold *
mold_new (RushLineup *self, RushBeing *being)
{
  RushMold *mold = g_new0 (RushMold, 1);
  const RushFigures *figures = &mold->figures;

  mold->being = rush_record_ref (being);
  mold->undead_type = -1;
  rush_figures_init (&mold->figures, self->rules, being, NULL);
  rush_combatant_init (&mold->fresh, self->rules, being, figures);
  mold->has_plain_hit_dice =
      being->monster != NULL && rush_monster_ages (self->rules, being->monster) == NULL;
  mold->hit_dice.throw =
      rush_hit_dice_throw (figures->hd, rush_rules_number (self->rules, "monster-hit-die"));
  mold->phase = use_phase (self, (figures->strikes[0].sorts & RUSH_STRIKE_MISSILE) != 0 ? "missiles"
                                                                                        : "melee");
  if ((figures->nature & RUSH_NATURE_INERT) != 0)
    {
      mold->phase = -1;
      self->acts_together = FALSE;
    }
  if (self->ordering == RUSH_BY_SEGMENT)
    resolve_delays (mold, self->rules);
  rush_repertoire_init (&mold->repertoire, self->rules, being);

  if (mold->repertoire.spells->len > 0)
    self->spell_phase = use_phase (self, "spells");
  self->has_choosers |= mold->repertoire.spells->len > 0 || figures->breath != NULL;
  self->has_heavy |= (figures->strikes[0].sorts & RUSH_STRIKE_HEAVY) != 0;
  self->has_regeneration |= figures->regenerates > 0;
  self->has_drain |= drains (figures);
  return mold;
}

static RushDetachment *
add_detachment (RushLineup *self, RushDetachment detachment)
{
  detachment.molds = g_ptr_array_new_with_free_func (mold_free);
  g_ptr_array_add (self->detachments, g_memdup2 (&detachment, sizeof detachment));
  return g_ptr_array_index (self->detachments, self->detachments->len - 1);
}

/* Monsters of one name are one group, as they are when they are spawned. */
static int
group_named (RushLineup *self, const char *name, int camp)
{
  RUSH_EACH (const RushDetachment, other, self->detachments)
    if (other->group >= 0 && other->camp == camp && g_str_equal (other->name, name))
      return other->group;
  return self->n_groups++;
}

/* Returns whether it can fight. */
static gboolean
add_friend (RushLineup *self, const RushBeing *being, const char *name, int group, gboolean rested)
{
  g_autoptr (RushBeing) copy = rush_record_copy (being);

  g_clear_pointer (&copy->casting, g_free);
  if (rested)
    {
      copy->hp = copy->hp_max;
      copy->breaths = 0;
      copy->burnt_out = FALSE;
      rush_being_renew_spells (copy);
      for (guint i = copy->conditions->len; i > 0; i--)
        if (((RushCondition *) copy->conditions->pdata[i - 1])->until != 0)
          g_ptr_array_remove_index (copy->conditions, i - 1);
    }
  g_ptr_array_add (
      add_detachment (self, (RushDetachment){ name, NULL, 1, RUSH_FRIENDS, group })->molds,
      mold_new (self, copy));
  return rush_being_can_act (self->rules, copy);
}

static gboolean
add_party (RushLineup *self, const RushCampaign *campaign, gboolean rested, GError **error)
{
  g_autoptr (GPtrArray) present = rush_campaign_list_present (campaign);
  gboolean can_fight = FALSE;

  RUSH_EACH (const RushBeing, member, present)
    can_fight |= add_friend (self, member, member->name, -1, rested);
  self->n_members = (int) present->len;

  RUSH_EACH (const RushBeing, servitor, campaign->encounter->monsters)
    if (rush_being_is_friend (servitor) && rush_being_can_act (self->rules, servitor))
      {
        const RushGroup *group = rush_encounter_find_group (campaign->encounter, servitor->group);
        const char *name = group != NULL ? group->name : servitor->name;

        add_friend (self, servitor, name, group_named (self, name, RUSH_FRIENDS), rested);
      }
  return can_fight
         || rush_fail (error, RUSH_ERROR_REFUSED, _ ("There is no one in the party who can fight"));
}

static gboolean
add_band (RushLineup *self, const RushBand *band, GError **error)
{
  g_autoptr (GPtrArray) sizes = rush_band_list_sizes (band, self->rules, error);
  RushDetachment *detachment;

  if (sizes == NULL)
    return FALSE;
  detachment = add_detachment (self, (RushDetachment){ band->name, NULL, band->count, RUSH_FOES,
                                                       group_named (self, band->name, RUSH_FOES),
                                                       TRUE, band->hp });
  RUSH_EACH (RushBeing, size, sizes)
    {
      /* Hit points are rolled for each fight, so these only show what part of them a drain takes.
       */
      size->hp = size->hp_max = RUSH_MAX_HP;
      g_ptr_array_add (detachment->molds, mold_new (self, size));
    }
  return TRUE;
}

static int
weakest_first (gconstpointer a, gconstpointer b, gpointer rules)
{
  const RushBeing *one = (*(RushMold *const *) a)->being;
  const RushBeing *other = (*(RushMold *const *) b)->being;
  int lead = rush_turning_rank (rules, one) - rush_turning_rank (rules, other);

  return lead != 0 ? lead : g_strcmp0 (one->monster->entry.id, other->monster->entry.id);
}

/* Numbers the types of undead from the weakest, and returns each one's rank. */
static GArray *
number_undead (RushLineup *self)
{
  g_autoptr (GPtrArray) undead = g_ptr_array_new ();
  GArray *ranks = g_array_new (FALSE, FALSE, sizeof (int));

  RUSH_EACH (const RushDetachment, detachment, self->detachments)
    RUSH_EACH (RushMold, mold, detachment->molds)
      if (rush_turning_rank (self->rules, mold->being) != RUSH_UNSET)
        g_ptr_array_add (undead, mold);
  g_ptr_array_sort_with_data (undead, weakest_first, (gpointer) self->rules);
  RUSH_EACH (RushMold, mold, undead)
    {
      int rank = rush_turning_rank (self->rules, mold->being);

      if (mold_index == 0
          || weakest_first (&undead->pdata[mold_index - 1], &mold, (gpointer) self->rules) != 0)
        g_array_append_val (ranks, rank);
      mold->undead_type = (int) ranks->len - 1;
    }
  return ranks;
}

static void
resolve_turnings (RushLineup *self, RushMold *mold, const GArray *ranks)
{
  if (ranks->len == 0 || rush_turning_level (self->rules, mold->being) == 0
      || rush_turning_needs_leave (self->rules, mold->being))
    return;

  mold->turnings = g_array_new (FALSE, FALSE, sizeof (RushTurning));
  g_array_set_size (mold->turnings, ranks->len);
  for (guint i = 0; i < ranks->len; i++)
    rush_turning_init (&g_array_index (mold->turnings, RushTurning, i), self->rules, mold->being,
                       g_array_index (ranks, int, i));
  self->turning_phase = use_phase (self, "turning");
  self->has_choosers = TRUE;
}

static void
resolve_drain (RushLineup *self, RushMold *mold)
{
  g_autoptr (RushBeing) lesser = rush_record_copy (mold->being);

  if (!rush_being_drain (self->rules, lesser))
    return;
  mold->drained = mold_new (self, lesser);
  mold->drained->undead_type = mold->undead_type;
}

/* What depends on who else is in the fight. */
static void
resolve_meetings (RushLineup *self)
{
  g_autoptr (GArray) ranks = number_undead (self);

  self->n_undead_types = (int) ranks->len;
  RUSH_EACH (const RushDetachment, detachment, self->detachments)
    RUSH_EACH (RushMold, whole, detachment->molds)
      for (RushMold *mold = whole; mold != NULL; mold = mold->drained)
        {
          resolve_turnings (self, mold, ranks);
          if (self->has_drain)
            resolve_drain (self, mold);
        }
}

static RushLineup *
resolve_rules (const RushRules *rules)
{
  RushLineup *self = g_new (RushLineup, 1);
  const RushTable *morale = rush_rules_table (rules, "morale");
  const RushRow *casting = rush_sequence_phase (rules, rush_sequence_phase_for (rules, "spells"));

  *self = (RushLineup){
    .rules = rules,
    .detachments = g_ptr_array_new_with_free_func (detachment_free),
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

RushLineup *
rush_lineup_new (const RushCampaign *campaign, const GPtrArray *bands, gboolean rested,
                 GError **error)
{
  g_autoptr (RushLineup) self = resolve_rules (&campaign->rules);

  if (bands->len == 0 || rush_bands_count (bands) > RUSH_MAX_MONSTERS)
    {
      rush_fail (error, RUSH_ERROR_LIMIT, _ ("A forecast needs from 1 to %d monsters"),
                 RUSH_MAX_MONSTERS);
      return NULL;
    }
  if (!add_party (self, campaign, rested, error))
    return NULL;
  RUSH_EACH (const RushBand, band, bands)
    if (!add_band (self, band, error))
      return NULL;
  resolve_meetings (self);
  return g_steal_pointer (&self);
}

void
rush_lineup_free (RushLineup *self)
{
  g_ptr_array_unref (self->detachments);
  g_free (self);
}

int
rush_lineup_count (const RushLineup *self)
{
  int count = 0;

  RUSH_EACH (const RushDetachment, detachment, self->detachments)
    count += detachment->count;
  return count;
}
