#include "play/fight/turn-undead.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/words.h"
#include "play/fight/live-fight.h"
#include "play/fight/order.h"
#include "play/health.h"
#include "play/party.h"
#include "rules/creature/traits.h"
#include "rules/fight/turning.h"

/* Sizes of one monster that stand on different rows of the table are different types. */
static char *
type_of (const RushRules *rules, const RushCreature *undead)
{
  return g_strdup_printf ("%s/%d", undead->monster->entry.id, rush_turning_rank (rules, undead));
}

static gboolean
can_be_tried (const RushRules *rules, const RushCreature *creature, const RushCreature *undead)
{
  g_autofree char *type = NULL;

  if (undead->dead || rush_creature_is_friend (undead) == rush_creature_is_friend (creature)
      || rush_turning_rank (rules, undead) == RUSH_UNSET || rush_creature_is_gone (rules, undead))
    return FALSE;
  type = type_of (rules, undead);
  return !rush_words_has (creature->fight.turns_tried, type);
}

static gboolean
check_turns_undead (const RushRules *rules, const RushCreature *creature, GError **error)
{
  g_autofree char *misalignment = NULL;

  if (rush_turning_level (rules, creature) > 0)
    return TRUE;
  misalignment = rush_turning_describe_misalignment (rules, creature);
  if (misalignment != NULL)
    /* Translators: a name, and a sentence that gives the reason. */
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s cannot turn undead. %s"), creature->name,
                      misalignment);
  return rush_fail (error, RUSH_ERROR_REFUSED,
                    rush_creature_trait (rules, creature, "turns-undead") != NULL
                        ? _ ("%s cannot turn undead until a higher level")
                        : _ ("%s cannot turn undead, and has no class that does"),
                    creature->name);
}

const RushCreature *
rush_campaign_next_to_turn (const RushCampaign *campaign, const RushCreature *creature,
                            const GPtrArray *among, GError **error)
{
  const RushRules *rules = &campaign->rules;
  const GPtrArray *candidates = among != NULL ? among : campaign->encounter->monsters;
  const RushCreature *weakest = NULL;
  RushTurning turning = { RUSH_TURN_NEVER };

  if (!check_turns_undead (rules, creature, error))
    return NULL;
  if (rush_rules_is (rules, "turning", "limited") ? creature->fight.turning_over
                                                  : creature->fight.turns_tried != NULL)
    {
      rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has no more attempts in this encounter"),
                 creature->name);
      return NULL;
    }

  RUSH_EACH (const RushCreature, undead, candidates)
    if (can_be_tried (rules, creature, undead)
        && (weakest == NULL
            || rush_turning_rank (rules, undead) < rush_turning_rank (rules, weakest)))
      weakest = undead;
  if (weakest != NULL)
    rush_turning_init (&turning, rules, creature, rush_turning_rank (rules, weakest));
  if (turning.chance != RUSH_TURN_NEVER)
    return weakest;
  if (weakest != NULL)
    rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is too strong for %s to turn"),
               rush_entry_title (&weakest->monster->entry), creature->name);
  else
    rush_fail (error, RUSH_ERROR_REFUSED, _ ("There are no undead left that %s can try to turn"),
               creature->name);
  return NULL;
}

/* The referee may name any group, but is told when the rule would have taken another first. */
static void
warn_of_skipped_undead (RushPlay *play, const RushCreature *creature, const RushCreature *chosen)
{
  const RushCreature *weakest = rush_campaign_next_to_turn (play->campaign, creature, NULL, NULL);

  if (rush_rules_is (play->rules, "turning", "limited") && weakest != NULL
      && rush_turning_rank (play->rules, weakest) < rush_turning_rank (play->rules, chosen))
    rush_play_log (play, RUSH_LOG_WARNING,
                   _ ("%s passes over %s, although limited turning takes the weakest first"),
                   creature->name, rush_entry_title (&weakest->monster->entry));
}

gboolean
rush_play_turn_undead (RushPlay *play, RushCreature *creature, const GPtrArray *among,
                       GError **error)
{
  const RushCreature *first =
      rush_creature_check_able (play->rules, creature, error)
          ? rush_campaign_next_to_turn (play->campaign, creature, among, error)
          : NULL;
  g_autoptr (RushLiveFight) live_fight = rush_live_fight_new (play);
  g_autoptr (GPtrArray) undead = g_ptr_array_new ();
  g_autoptr (GPtrArray) known = rush_member_list_restriction_warnings (play->campaign, creature);
  g_autofree char *type = NULL;
  const char *title;
  RushTurning turning;

  if (first == NULL)
    return FALSE;
  warn_of_skipped_undead (play, creature, first);
  type = type_of (play->rules, first);
  title = rush_entry_title (&first->monster->entry);
  RUSH_EACH (RushCreature, monster, play->campaign->encounter->monsters)
    if (can_be_tried (play->rules, creature, monster))
      {
        g_autofree char *own = type_of (play->rules, monster);

        if (g_str_equal (own, type))
          g_ptr_array_add (undead, rush_live_fight_enter (live_fight, monster));
      }

  rush_turning_init (&turning, play->rules, creature, rush_turning_rank (play->rules, first));
  rush_words_add (&creature->fight.turns_tried, type);
  g_clear_pointer (&creature->fight.declared_spell, g_free);
  rush_play_take_turn (play, creature);
  rush_live_fight_set_attacker (live_fight, creature, NULL, NULL);
  if (rush_turning_needs_permission (play->rules, creature))
    rush_play_add_breakdown (play, "%s", _ ("by the referee’s leave, given the alignment"));
  if (turning.chance == RUSH_TURN_BY_ROLL)
    rush_play_log (play, RUSH_LOG_NOTE, _ ("%s tries to turn %s × %u, and needs %d"),
                   creature->name, title, undead->len, turning.needed);
  else
    rush_play_log (play, RUSH_LOG_NOTE, _ ("%s turns %s × %u, and needs no roll"), creature->name,
                   title, undead->len);
  rush_play_highlight_row (play, rush_rules_table (play->rules, "turning"), turning.row,
                           turning.column);

  creature->fight.turning_over = !rush_turning_attempt (
      &turning, &live_fight->fight, (RushCombatant **) undead->pdata, (int) undead->len);
  if (creature->fight.turning_over)
    rush_play_log (play, RUSH_LOG_BAD, _ ("%s fails to turn them"), creature->name);
  rush_play_log_restriction_warnings (play, creature, known);
  return TRUE;
}
