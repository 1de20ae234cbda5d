#include "campaign/fight/roster.h"

#include <glib/gi18n.h>

#include "campaign/cards.h"
#include "campaign/fight/ways.h"
#include "campaign/tabs.h"
#include "rules/being/careers.h"
#include "rules/being/gear.h"
#include "rules/being/sanity.h"
#include "rules/being/traits.h"
#include "rules/calendar.h"
#include "rules/fight/sequence.h"
#include "rules/language.h"

gboolean
rush_being_is_out (const RushRules *rules, const RushBeing *being)
{
  return being->dead || rush_being_is_gone (rules, being);
}

static void
add_group (GArray *lines, const RushCampaign *campaign, const RushGroup *group,
           gboolean with_beings)
{
  g_autoptr (GArray) fallen = g_array_new (FALSE, FALSE, sizeof (RushRosterLine));
  RushRosterLine heading = { group };
  guint top = lines->len;

  RUSH_EACH (const RushBeing, monster, campaign->encounter->monsters)
    if (monster->group == group->id)
      {
        gboolean is_out = rush_being_is_out (&campaign->rules, monster);

        if (heading.size++ == 0)
          heading.being = monster;
        heading.standing += !is_out;
        heading.revealed =
            heading.revealed || rush_projection_is_revealed (campaign->projection, monster);
        if (with_beings)
          g_array_append_vals (is_out && !monster->last_blow ? fallen : lines,
                               &(RushRosterLine){ .being = monster }, 1);
      }
  if (heading.size > 0)
    g_array_insert_val (lines, top, heading);
  g_array_append_vals (lines, fallen->data, fallen->len);
}

static int
compare_ranks (gconstpointer one, gconstpointer other)
{
  const RushRosterLine *a = one;
  const RushRosterLine *b = other;

  return (a->rank > b->rank) - (a->rank < b->rank);
}

static void
add_in_order (GArray *lines, const RushCampaign *campaign)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (campaign);

  RUSH_EACH (const RushBeing, being, beings)
    if (!being->absent)
      {
        RushRosterLine line = { .being = being, .rank = G_MAXINT };

        if (rush_being_can_act (&campaign->rules, being))
          line.rank = rush_order_rank (campaign, being);
        g_array_append_val (lines, line);
      }
  g_array_sort (lines, compare_ranks);
}

GArray *
rush_roster_list (const RushCampaign *campaign)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (RushRosterLine));
  gboolean in_order = campaign->encounter->round > 0 && rush_order_is_individual (&campaign->rules);

  if (in_order)
    add_in_order (lines, campaign);
  RUSH_EACH (const RushGroup, group, campaign->encounter->groups)
    add_group (lines, campaign, group, !in_order);
  return lines;
}

static void
join (GString *list, const char *separator, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? separator : "", item);
}

static void
join_and_free (GString *list, const char *separator, char *item)
{
  join (list, separator, item);
  g_free (item);
}

char *
rush_roster_title (const RushCampaign *campaign)
{
  const RushEncounter *encounter = campaign->encounter;

  if (encounter->round > 0)
    return g_strdup_printf (_ ("Round %d"), encounter->round);
  return g_strdup (encounter->title != NULL ? encounter->title : _ ("Encounter"));
}

char *
rush_roster_status (const RushCampaign *campaign)
{
  static const char *const surprises[] = {
    [RUSH_SIDE_NONE] = N_ ("No surprise"),
    [RUSH_SIDE_PARTY] = N_ ("Party surprised"),
    [RUSH_SIDE_FOES] = N_ ("Monsters surprised"),
  };
  const RushEncounter *encounter = campaign->encounter;
  GString *status;

  if (encounter->round > 0)
    return rush_order_actors (campaign);
  status = g_string_new (encounter->surprise_rolled ? _ (surprises[encounter->surprised]) : NULL);
  if (encounter->reaction != NULL)
    join (status, " · ", rush_translate (encounter->reaction));
  return g_string_free (status, FALSE);
}

char *
rush_roster_describe_sort (const RushRules *rules, const RushBeing *monster)
{
  const RushMonster *block = monster->monster;
  GString *text = g_string_new (NULL);

  if (block == NULL)
    {
      g_autoptr (GPtrArray) ways = rush_being_list_ways (rules, monster);

      g_string_printf (text, _ ("Level %d"), rush_being_level (monster));
      RUSH_EACH (const RushWay, way, ways)
        if (way->kind != RUSH_WAY_ALL)
          join (text, " · ", way->label);
      return g_string_free (text, FALSE);
    }

  if (rush_traits_find (block->entry.traits, "inert") == NULL)
    {
      g_autofree char *hd = rush_hit_dice_to_string (block->hd);

      g_string_printf (text, _ ("HD %s"), hd);
    }
  RUSH_EACH (const RushAttack, attack, block->attacks)
    join_and_free (text, " · ", rush_attack_describe (rules, block, attack));
  RUSH_EACH (const RushTrait, trait, block->entry.traits)
    if (rush_rules_allow (rules, trait->when))
      join_and_free (text, " · ", rush_rules_describe_trait (rules, trait));
  return g_string_free (text, FALSE);
}

char *
rush_roster_describe_ac (const RushRules *rules, const RushBeing *being)
{
  if (being->ac == RUSH_UNSET && being->monster != NULL && being->monster->ac == RUSH_UNSET)
    return NULL;
  return rush_rules_format_ac (rules, rush_being_ac (rules, being));
}

char *
rush_roster_card (const RushRules *rules, const RushBeing *monster)
{
  const RushEntry *entry =
      monster->monster != NULL
          ? rush_rulebook_find (rules->book, RUSH_KIND_MONSTER, monster->monster->entry.id)
          : RUSH_ENTRY (rush_career_class (rules, rush_being_career (monster)));

  return entry != NULL ? rush_entry_address (entry) : NULL;
}

/* What decides its place in a round that individuals take in turn. */
static void
add_place (GString *text, const RushCampaign *campaign, const RushBeing *being)
{
  RushOrdering ordering = rush_sequence_ordering (&campaign->rules);

  if (ordering == RUSH_BY_DEXTERITY)
    join_and_free (text, ", ", g_strdup_printf (_ ("Dex %d"), being->scores[RUSH_DEX]));
  else if (ordering == RUSH_BY_SEGMENT && being->segment > 0)
    join_and_free (text, ", ", g_strdup_printf (_ ("Seg. %d"), being->segment));
}

char *
rush_roster_describe_state (const RushCampaign *campaign, const RushBeing *being, gboolean in_full)
{
  GString *text = g_string_new (NULL);

  if (being->dead)
    {
      gboolean is_inert = rush_being_trait (&campaign->rules, being, "inert") != NULL;

      g_string_assign (text, is_inert           ? _ ("Destroyed")
                             : being->last_blow ? _ ("Last blow")
                                                : _ ("Dead"));
      return g_string_free (text, FALSE);
    }
  if (being->troops > 0)
    g_string_printf (text, in_full ? _ ("Unit of %d") : "×%d", being->troops);
  if (rush_sanity_is_lost (&campaign->rules, being))
    join (text, ", ", _ ("Lost to madness"));
  if (rush_being_is_unconscious (being))
    join (text, ", ", rush_being_is_bleeding (being) ? _ ("Bleeding") : _ ("Unconscious"));
  RUSH_EACH (const RushCondition, condition, being->conditions)
    {
      join (text, ", ", rush_translate (condition->name));
      if (in_full && condition->until > 0)
        {
          g_autofree char *left =
              rush_duration_to_string (&campaign->rules, condition->until - campaign->time);

          g_string_append_printf (text, " (%s)", left);
        }
    }
  if (being->casting != NULL)
    join (text, ", ", _ ("Casting"));
  if (campaign->encounter->round > 0 && rush_being_can_act (&campaign->rules, being))
    add_place (text, campaign, being);
  return g_string_free (text, FALSE);
}
