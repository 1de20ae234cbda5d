#include "campaign/fight/nerve.h"

#include <glib/gi18n.h>

#include "campaign/fight/bout.h"
#include "campaign/fight/order.h"
#include "campaign/health.h"
#include "campaign/party.h"
#include "rules/being/traits.h"
#include "rules/error.h"
#include "rules/fight/morale.h"
#include "rules/fight/turning.h"
#include "rules/words.h"

/* A unit's strength is its hit points, and it has only the one occasion. */
static int
count_occasions (const RushCampaign *campaign, const RushGroup *group)
{
  int size = 0;
  int dead = 0;
  int standing = 0;

  RUSH_EACH (const RushBeing, monster, campaign->encounter->monsters)
    if (monster->group == group->id && monster->troops > 0)
      {
        size += monster->hp_max;
        standing += monster->dead ? 0 : monster->hp;
      }
    else if (monster->group == group->id)
      {
        size++;
        dead += monster->dead;
        standing += !monster->dead && !rush_being_is_gone (&campaign->rules, monster);
      }
  return rush_morale_occasions (size, dead, standing);
}

/* One of the group to whom morale applies; or NULL. */
static const RushBeing *
find_waverer (const RushCampaign *campaign, const RushGroup *group)
{
  RUSH_EACH (RushBeing, monster, campaign->encounter->monsters)
    if (monster->group == group->id && !monster->dead
        && rush_being_find_condition (monster, "enraged") == NULL)
      {
        RushFigures figures;
        RushCombatant combatant;

        rush_figures_init (&figures, &campaign->rules, monster, NULL);
        rush_combatant_init (&combatant, &campaign->rules, monster, &figures);
        if (rush_morale_applies (&combatant))
          return monster;
      }
  return NULL;
}

static const char *
morale_table (const RushBeing *waverer)
{
  return waverer->troops > 0 ? "mass-morale" : "morale";
}

gboolean
rush_group_has_morale (const RushCampaign *campaign, const RushGroup *group)
{
  const RushBeing *waverer = find_waverer (campaign, group);

  return waverer != NULL && rush_rules_table (&campaign->rules, morale_table (waverer)) != NULL;
}

gboolean
rush_group_morale_is_due (const RushCampaign *campaign, const RushGroup *group)
{
  return count_occasions (campaign, group) > group->morale_checks
         && rush_group_has_morale (campaign, group);
}

void
rush_play_waive_morale (RushPlay *play, RushGroup *group)
{
  int occasions = count_occasions (play->campaign, group);

  group->morale_checks = MAX (group->morale_checks, occasions);
}

gboolean
rush_play_check_morale (RushPlay *play, RushGroup *group, int modifier, GError **error)
{
  g_autoptr (RushBout) bout = rush_bout_new (play);
  const RushBeing *waverer = find_waverer (play->campaign, group);
  const RushTable *table;
  const RushRow *row;

  if (waverer == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("No one in the group %s checks morale"),
                      group->name);
  table = rush_rules_table (play->rules, morale_table (waverer));
  row = rush_play_consult (play, morale_table (waverer), modifier, error);
  if (row == NULL)
    return FALSE;

  rush_play_log (play, RUSH_LOG_ROLL, _ ("Morale of the group %s: %s"), group->name,
                 rush_table_row_name (table, row));
  rush_play_light (play, table, row, -1);
  RUSH_EACH (RushBeing, monster, play->campaign->encounter->monsters)
    if (monster->group == group->id && rush_morale_outcome (row) != NULL)
      rush_morale_break (&bout->fight, rush_bout_enter (bout, monster), rush_morale_outcome (row));
  rush_play_waive_morale (play, group);
  return TRUE;
}

/* Sizes of one monster that stand on different rows of the table are different types. */
static char *
type_of (const RushRules *rules, const RushBeing *undead)
{
  return g_strdup_printf ("%s/%d", undead->monster->entry.id, rush_turning_rank (rules, undead));
}

static gboolean
can_be_tried (const RushRules *rules, const RushBeing *being, const RushBeing *undead)
{
  g_autofree char *type = NULL;

  if (undead->dead || rush_being_is_friend (undead) == rush_being_is_friend (being)
      || rush_turning_rank (rules, undead) == RUSH_UNSET || rush_being_is_gone (rules, undead))
    return FALSE;
  type = type_of (rules, undead);
  return !rush_words_has (being->turns_tried, type);
}

static gboolean
check_turns_undead (const RushRules *rules, const RushBeing *being, GError **error)
{
  g_autofree char *misalignment = NULL;

  if (rush_turning_level (rules, being) > 0)
    return TRUE;
  misalignment = rush_turning_describe_misalignment (rules, being);
  if (misalignment != NULL)
    /* Translators: a name, and a sentence that gives the reason. */
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s cannot turn undead. %s"), being->name,
                      misalignment);
  return rush_fail (error, RUSH_ERROR_REFUSED,
                    rush_being_trait (rules, being, "turns-undead") != NULL
                        ? _ ("%s cannot turn undead until a higher level")
                        : _ ("%s cannot turn undead, and has no class that does"),
                    being->name);
}

const RushBeing *
rush_campaign_next_to_turn (const RushCampaign *campaign, const RushBeing *being,
                            const GPtrArray *among, GError **error)
{
  const RushRules *rules = &campaign->rules;
  const GPtrArray *candidates = among != NULL ? among : campaign->encounter->monsters;
  const RushBeing *weakest = NULL;
  RushTurning turning = { RUSH_TURN_NEVER };

  if (!check_turns_undead (rules, being, error))
    return NULL;
  if (rush_rules_is (rules, "turning", "limited") ? being->turning_over
                                                  : being->turns_tried != NULL)
    {
      rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s has no more attempts in this encounter"),
                 being->name);
      return NULL;
    }

  RUSH_EACH (const RushBeing, undead, candidates)
    if (can_be_tried (rules, being, undead)
        && (weakest == NULL
            || rush_turning_rank (rules, undead) < rush_turning_rank (rules, weakest)))
      weakest = undead;
  if (weakest != NULL)
    rush_turning_init (&turning, rules, being, rush_turning_rank (rules, weakest));
  if (turning.chance != RUSH_TURN_NEVER)
    return weakest;
  if (weakest != NULL)
    rush_fail (error, RUSH_ERROR_REFUSED, _ ("%s is too strong for %s to turn"),
               rush_entry_title (&weakest->monster->entry), being->name);
  else
    rush_fail (error, RUSH_ERROR_REFUSED, _ ("There are no undead left that %s can try to turn"),
               being->name);
  return NULL;
}

/* The referee may name any group, but is told when the rule would have taken another first. */
static void
warn_of_skipped_undead (RushPlay *play, const RushBeing *being, const RushBeing *chosen)
{
  const RushBeing *weakest = rush_campaign_next_to_turn (play->campaign, being, NULL, NULL);

  if (rush_rules_is (play->rules, "turning", "limited") && weakest != NULL
      && rush_turning_rank (play->rules, weakest) < rush_turning_rank (play->rules, chosen))
    rush_play_log (play, RUSH_LOG_WARNING,
                   _ ("%s passes over %s, although limited turning takes the weakest first"),
                   being->name, rush_entry_title (&weakest->monster->entry));
}

gboolean
rush_play_turn_undead (RushPlay *play, RushBeing *being, const GPtrArray *among, GError **error)
{
  const RushBeing *first = rush_being_check_able (play->rules, being, error)
                               ? rush_campaign_next_to_turn (play->campaign, being, among, error)
                               : NULL;
  g_autoptr (RushBout) bout = rush_bout_new (play);
  g_autoptr (GPtrArray) undead = g_ptr_array_new ();
  g_autoptr (GPtrArray) known = rush_member_list_cautions (play->campaign, being);
  g_autofree char *type = NULL;
  const char *title;
  RushTurning turning;

  if (first == NULL)
    return FALSE;
  warn_of_skipped_undead (play, being, first);
  type = type_of (play->rules, first);
  title = rush_entry_title (&first->monster->entry);
  RUSH_EACH (RushBeing, monster, play->campaign->encounter->monsters)
    if (can_be_tried (play->rules, being, monster))
      {
        g_autofree char *own = type_of (play->rules, monster);

        if (g_str_equal (own, type))
          g_ptr_array_add (undead, rush_bout_enter (bout, monster));
      }

  rush_turning_init (&turning, play->rules, being, rush_turning_rank (play->rules, first));
  rush_words_add (&being->turns_tried, type);
  g_clear_pointer (&being->casting, g_free);
  rush_play_take_turn (play, being);
  rush_bout_aim (bout, being, NULL, NULL);
  if (rush_turning_needs_leave (play->rules, being))
    rush_play_work (play, "%s", _ ("by the referee’s leave, given the alignment"));
  if (turning.chance == RUSH_TURN_BY_ROLL)
    rush_play_log (play, RUSH_LOG_NOTE, _ ("%s tries to turn %s × %u, and needs %d"), being->name,
                   title, undead->len, turning.needed);
  else
    rush_play_log (play, RUSH_LOG_NOTE, _ ("%s turns %s × %u, and needs no roll"), being->name,
                   title, undead->len);
  rush_play_light (play, rush_rules_table (play->rules, "turning"), turning.row, turning.column);

  being->turning_over = !rush_turning_attempt (&turning, &bout->fight,
                                               (RushCombatant **) undead->pdata, (int) undead->len);
  if (being->turning_over)
    rush_play_log (play, RUSH_LOG_BAD, _ ("%s fails to turn them"), being->name);
  rush_play_warn_of_cautions (play, being, known);
  return TRUE;
}
