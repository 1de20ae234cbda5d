#include "play/magic/targets.h"

#include "base/words.h"
#include "rules/creature/spellcasting.h"
#include "rules/creature/traits.h"

static gboolean
has_trait (const RushTargeting *targeting, const char *id)
{
  return rush_spell_trait (targeting->rules, targeting->spell, id) != NULL;
}

static gboolean
is_helpful (const RushTargeting *targeting)
{
  return targeting->casting->kind != RUSH_CASTING_OTHER ? !targeting->casting->hostile
                                                        : has_trait (targeting, "cures");
}

gboolean
rush_spell_takes_targets (const RushRules *rules, const RushSpell *spell)
{
  static const char *const ids[] = { "heals",    "harms", "missile", "sleeps", "holds",
                                     "inflicts", "cures", "raises",  "wish" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    if (rush_spell_trait (rules, spell, ids[i]) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
has_curable_condition (const RushTargeting *targeting, const RushCreature *creature)
{
  const RushTrait *cures = rush_spell_trait (targeting->rules, targeting->spell, "cures");

  RUSH_EACH (const RushCondition, condition, creature->conditions)
    if (cures != NULL && condition->id != NULL && rush_words_has (cures->against, condition->id))
      return TRUE;
  return FALSE;
}

static gboolean
is_affected_kind (const RushTargeting *targeting, const RushCreature *creature)
{
  GStrv kinds = targeting->casting->kinds;

  return kinds == NULL
         || (creature->monster != NULL ? rush_words_overlap (creature->monster->kinds, kinds)
                                       : rush_words_has (kinds, "person"));
}

gboolean
rush_targeting_is_likely (const RushTargeting *targeting, const RushCreature *creature)
{
  if ((rush_creature_is_friend (creature) == rush_creature_is_friend (targeting->caster))
      == targeting->casting->hostile)
    return FALSE;
  if (targeting->casting->kind == RUSH_CASTING_OTHER)
    return (creature->dead ? has_trait (targeting, "raises") && !creature->consumed
                           : has_curable_condition (targeting, creature))
           || ((creature->dead || creature->doomed_at != 0) && has_trait (targeting, "wish"));
  return !creature->dead && is_affected_kind (targeting, creature)
         && !rush_creature_is_gone (targeting->rules, creature)
         && (targeting->casting->kind != RUSH_CASTING_HEALS || creature->hp < creature->hp_max);
}

GPtrArray *
rush_targeting_list_likely (const RushTargeting *targeting, const RushCampaign *campaign,
                            guint most)
{
  g_autoptr (GPtrArray) creatures = rush_campaign_list_creatures (campaign);
  GPtrArray *likely = g_ptr_array_new ();

  RUSH_EACH (RushCreature, creature, creatures)
    if (likely->len < most && rush_targeting_is_likely (targeting, creature))
      g_ptr_array_add (likely, creature);
  return likely;
}

GPtrArray *
rush_targets_suggest (const RushCampaign *campaign, RushCreature *caster, const RushSpell *spell,
                      const RushCasting *casting)
{
  RushTargeting targeting = { &campaign->rules, caster, spell, casting };
  GPtrArray *targets = rush_targeting_list_likely (
      &targeting, campaign, casting->kind == RUSH_CASTING_SLEEPS ? G_MAXUINT : 0);

  if (is_helpful (&targeting))
    g_ptr_array_add (targets, caster);
  return targets;
}
