#include "campaign/fight/deeds.h"

#include <glib/gi18n.h>

#include "campaign/fight/nerve.h"
#include "campaign/fight/order.h"
#include "campaign/fight/prompts.h"
#include "campaign/fight/trade.h"
#include "campaign/magic/cast.h"
#include "campaign/magic/targets.h"
#include "rules/being/traits.h"
#include "rules/fight/fight.h"
#include "rules/language.h"

#define MOST_EARLIER_HITS 12
#define MOST_SPELLS 40

static void
add_effects (GPtrArray *offers, const RushCampaign *campaign, RushBeing *target)
{
  const RushTable *table = rush_rules_table (&campaign->rules, "combat-effects");
  RushFigures figures;
  RushCombatant combatant;

  rush_figures_init (&figures, &campaign->rules, target, NULL);
  rush_combatant_init (&combatant, &campaign->rules, target, &figures);
  if (table != NULL)
    RUSH_EACH (const RushRow, row, table->rows)
      if (row->id != NULL && !rush_fight_is_immune (&combatant, row->id))
        {
          g_autofree char *outcome =
              rush_rules_format_cell (&campaign->rules, table, row, row->cells->len - 1);

          rush_offers_add (offers, RUSH_TONE_PLAIN, rush_table_row_name (table, row), outcome,
                           "effect %s #%d", row->id, target->id);
        }
}

static RushOffer *
add_hit (GPtrArray *offers, const RushHit *hit, const RushBeing *target)
{
  g_autofree char *label =
      hit->damage == 0
          ? g_strdup_printf (_ ("Trade the hit on %s"), target->name)
          : g_strdup_printf (hit->critical ? _ ("Critical: %d on %s") : _ ("Trade %d on %s"),
                             hit->damage, target->name);

  return rush_offers_add (offers, hit->critical ? RUSH_TONE_DANGER : RUSH_TONE_WARNING, label,
                          hit->critical
                              ? _ ("The attacker may force an effect in place of the damage")
                              : _ ("The defender may take an effect in place of the damage"),
                          NULL);
}

GPtrArray *
rush_fight_list_trades (const RushCampaign *campaign)
{
  const GPtrArray *hits = campaign->encounter->hits;
  g_autoptr (GPtrArray) targets = g_ptr_array_new ();
  GPtrArray *offers = rush_record_list_new ();
  RushOffer *lead = NULL;

  for (guint i = hits->len; i > 0 && targets->len <= MOST_EARLIER_HITS; i--)
    {
      const RushHit *hit = g_ptr_array_index (hits, i - 1);
      RushBeing *target = rush_hit_can_trade (hit, &campaign->rules)
                              ? rush_campaign_find_being (campaign, hit->target)
                              : NULL;

      if (target == NULL || g_ptr_array_find (targets, target, NULL))
        continue;
      g_ptr_array_add (targets, target);
      if (lead != NULL)
        add_effects (add_hit (lead->choices, hit, target)->choices, campaign, target);
      else
        {
          lead = add_hit (offers, hit, target);
          add_effects (offers, campaign, target);
          rush_offers_add (lead->choices, RUSH_TONE_PLAIN, _ ("For an effect of your own…"), NULL,
                           "effect ");
        }
    }
  return offers;
}

static void
add_own_deeds (GPtrArray *offers, const RushAim *aim, const RushBeing *being)
{
  const RushCampaign *campaign = aim->campaign;

  RUSH_EACH (const RushCondition, condition, being->conditions)
    {
      g_autofree char *label = g_strdup_printf (_ ("End “%s”"), rush_translate (condition->name));

      rush_offers_add (offers, RUSH_TONE_PLAIN, label, NULL, "clear #%d #%u", being->id,
                       condition_index + 1);
    }
  if (rush_being_trait (&campaign->rules, being, "parries") != NULL
      && rush_being_find_condition (being, "parrying") == NULL && !being->dead)
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Parry this round"), NULL,
                     "condition #%d parrying 1 rounds\ndone #%d", being->id, being->id);
  rush_offers_add_feats (offers, aim, being);
  if (being->dead)
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Raise from the dead"), NULL, "raise #%d",
                     being->id);
}

static void
add_monster_deeds (GPtrArray *offers, const RushCampaign *campaign, const RushBeing *first,
                   const char *who)
{
  g_autoptr (GPtrArray) present = rush_campaign_list_present (campaign);
  const RushGroup *group = rush_encounter_find_group (campaign->encounter, first->group);

  if (rush_projection_is_revealed (campaign->projection, first))
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Hide from the players"), NULL, "hide %s", who);
  else
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Reveal to the players"), NULL, "reveal %s", who);
  if (group != NULL && rush_group_has_morale (campaign, group))
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Check the group’s morale"), NULL,
                     "morale check #%d", first->group);
  if (rush_being_is_friend (first))
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Turn against the party"), NULL, "estrange %s",
                     who);
  else if (present->len > 0)
    {
      RushOffer *menu =
          rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Change sides, to serve"), NULL, NULL);

      RUSH_EACH (const RushBeing, member, present)
        rush_offers_add (menu->choices, RUSH_TONE_PLAIN, member->name, NULL,
                         "enlist %s serving #%d", who, member->id);
    }
  rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Remove from the encounter"), NULL, "remove %s",
                   who);
}

static void
add_spells_of (GPtrArray *offers, const RushRules *rules, RushBeing *caster, const char *who)
{
  g_autoptr (GPtrArray) ready = rush_being_list_ready (rules, caster, RUSH_SPELL_IN_MIND);

  RUSH_EACH (const RushSpell, spell, ready)
    {
      RushCast cast = { caster, spell };
      g_autofree char *label = NULL;
      g_autofree char *risk = NULL;

      if (!rush_spell_is_aimed (rules, spell) || !rush_cast_settle (&cast, rules, NULL))
        continue;
      label = g_strdup_printf ("%s: %s", caster->name, rush_entry_title (&spell->entry));
      risk = cast.overcast.gap > 0 ? rush_overcast_describe (cast.overcast, rules, caster) : NULL;
      rush_offers_add (offers, RUSH_TONE_MAGIC, label, risk, "cast #%d %s %s", caster->id,
                       spell->entry.id, who);
    }
}

/* A fireball seldom catches exactly one group, so its victims are picked first. */
static void
add_spells_at (GPtrArray *offers, const RushCampaign *campaign, const char *who)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (campaign);
  RushOffer *menu =
      rush_offers_add (offers, RUSH_TONE_MAGIC, _ ("Cast a spell on them"), NULL, NULL);

  RUSH_EACH (RushBeing, caster, beings)
    if (caster->careers->len > 0 && menu->choices->len < MOST_SPELLS
        && rush_order_can_act (&campaign->rules, caster))
      add_spells_of (menu->choices, &campaign->rules, caster, who);
  if (menu->choices->len == 0)
    g_ptr_array_remove (offers, menu);
}

GPtrArray *
rush_fight_list_deeds (const RushAim *aim)
{
  GPtrArray *offers = rush_record_list_new ();
  g_autofree char *who = rush_aim_who (aim);
  const RushBeing *first;
  gboolean afflicted = FALSE;
  gboolean all_monsters = TRUE;

  if (who == NULL)
    return offers;
  first = g_ptr_array_index (aim->picked, 0);
  RUSH_EACH (const RushBeing, being, aim->picked)
    {
      afflicted = afflicted || being->conditions->len > 0;
      all_monsters = all_monsters && being->role == RUSH_ROLE_MONSTER;
    }

  if (aim->campaign->encounter->round > 0 && !first->dead)
    rush_offers_add (offers, RUSH_TONE_PLAIN,
                     first->acted ? _ ("Mark as not having acted") : _ ("Mark as having acted"),
                     NULL, "%s %s", first->acted ? "ready" : "done", who);
  if (aim->picked->len == 1)
    add_own_deeds (offers, aim, first);
  else if (afflicted)
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("End all conditions"), NULL, "clear %s", who);
  if (!first->dead)
    {
      add_spells_at (offers, aim->campaign, who);
      rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Kill"), NULL, "kill %s", who);
    }
  if (all_monsters)
    add_monster_deeds (offers, aim->campaign, first, who);
  return offers;
}

GPtrArray *
rush_fight_list_steps (const RushCampaign *campaign)
{
  GPtrArray *offers = rush_record_list_new ();

  if (campaign->encounter->round > 0)
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Skip to the next round"), NULL, "round");
  else
    {
      GPtrArray *sides =
          rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Surprise"), NULL, NULL)->choices;

      rush_offers_add (sides, RUSH_TONE_PLAIN, _ ("Roll"), NULL, "surprise");
      rush_offers_add (sides, RUSH_TONE_PLAIN, _ ("The party is surprised"), NULL,
                       "surprise party");
      rush_offers_add (sides, RUSH_TONE_PLAIN, _ ("The monsters are surprised"), NULL,
                       "surprise monsters");
      rush_offers_add (sides, RUSH_TONE_PLAIN, _ ("No one is surprised"), NULL, "surprise none");
    }
  if (rush_rules_table (&campaign->rules, "reaction") != NULL)
    rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("Roll reaction"), NULL, "reaction");
  rush_offers_add (offers, RUSH_TONE_PLAIN, _ ("End with no reward"), NULL, "abandon");
  return offers;
}
