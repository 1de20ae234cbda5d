#include "campaign/fight/order.h"

#include <glib/gi18n.h>

#include "campaign/clock.h"
#include "rules/being/careers.h"
#include "rules/being/gear.h"
#include "rules/being/traits.h"
#include "rules/calendar.h"
#include "rules/fight/segments.h"
#include "rules/fight/sequence.h"

/* An individual's rank ends in its id, so that ties keep a stable order. */
#define IDS_IN_RANK 100000
#define NOBODY G_MAXINT

gboolean
rush_order_is_individual (const RushRules *rules)
{
  return rush_sequence_ordering (rules) != RUSH_BY_SIDES;
}

const char *
rush_order_phase (const RushCampaign *campaign)
{
  const RushRules *rules = &campaign->rules;
  const RushRow *row = rush_sequence_phase (rules, campaign->encounter->phase);

  return row != NULL && rush_sequence_phase (rules, 1) != NULL
             ? rush_table_row_name (rush_sequence_table (rules), row)
             : NULL;
}

static RushSide
side_of (const RushBeing *being)
{
  return rush_being_is_friend (being) ? RUSH_SIDE_PARTY : RUSH_SIDE_FOES;
}

static gboolean
is_surprised (const RushEncounter *encounter, const RushBeing *being)
{
  return encounter->round == 1 && encounter->surprised == side_of (being);
}

gboolean
rush_order_swings_last (const RushCampaign *campaign, const RushBeing *being)
{
  const RushMonster *monster = being->monster;
  RushFigures figures;

  /* Most monsters have no heavy weapon, and a horde is too many to work out in full. */
  if (rush_being_weapon (&campaign->rules, being) == NULL
      && (monster == NULL || monster->attacks->len == 0
          || rush_attack_weight_sorts (&campaign->rules, monster->attacks->pdata[0]) == 0))
    return FALSE;
  rush_figures_init (&figures, &campaign->rules, being, NULL);
  return rush_sequence_swings_last (&figures, campaign->encounter->round);
}

static RushSide
first_side (const RushEncounter *encounter)
{
  if (encounter->party_initiative == encounter->foe_initiative)
    return RUSH_SIDE_NONE;
  return encounter->party_initiative > encounter->foe_initiative ? RUSH_SIDE_PARTY : RUSH_SIDE_FOES;
}

int
rush_order_rank (const RushCampaign *campaign, const RushBeing *being)
{
  int party = campaign->encounter->party_initiative;
  int foes = campaign->encounter->foe_initiative;
  int place;

  if (rush_sequence_ordering (&campaign->rules) == RUSH_BY_SEGMENT)
    place = being->segment;
  else if (rush_sequence_ordering (&campaign->rules) == RUSH_BY_DEXTERITY)
    place = rush_sequence_dexterity_rank (being->scores[RUSH_DEX],
                                          rush_order_swings_last (campaign, being));
  else if (side_of (being) == RUSH_SIDE_PARTY)
    return rush_sequence_side_rank (party, foes, rush_order_swings_last (campaign, being));
  else
    return rush_sequence_side_rank (foes, party, rush_order_swings_last (campaign, being));
  return place * IDS_IN_RANK + being->id % IDS_IN_RANK;
}

gboolean
rush_order_can_act (const RushRules *rules, const RushBeing *being)
{
  return being->last_blow || rush_being_can_act (rules, being);
}

GPtrArray *
rush_order_list_party (const RushCampaign *campaign)
{
  GPtrArray *members = g_ptr_array_new ();

  RUSH_EACH (RushBeing, member, campaign->party)
    if (member->last_blow || !rush_being_is_away (&campaign->rules, member))
      g_ptr_array_add (members, member);
  return members;
}

RushTurn
rush_order_turn (const RushCampaign *campaign, const RushBeing *being)
{
  if (campaign->encounter->round == 0 || !rush_order_can_act (&campaign->rules, being))
    return RUSH_TURN_NONE;
  if (being->acted)
    return RUSH_TURN_TAKEN;
  return rush_order_rank (campaign, being) == campaign->encounter->turn ? RUSH_TURN_NOW
                                                                        : RUSH_TURN_TO_COME;
}

gboolean
rush_order_acts_at_once (const RushCampaign *campaign, const RushBeing *being)
{
  return first_side (campaign->encounter) == RUSH_SIDE_NONE
         && rush_order_turn (campaign, being) == RUSH_TURN_NOW
         && !rush_order_is_individual (&campaign->rules);
}

static const RushBeing *
find_by_rank (const RushCampaign *campaign)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (campaign);

  RUSH_EACH (const RushBeing, being, beings)
    if (being->id % IDS_IN_RANK == campaign->encounter->turn % IDS_IN_RANK)
      return being;
  return NULL;
}

RushSide
rush_order_side (const RushCampaign *campaign)
{
  const RushEncounter *encounter = campaign->encounter;
  RushSide first = first_side (encounter);

  if (encounter->round > 0 && rush_order_is_individual (&campaign->rules))
    return find_by_rank (campaign) != NULL ? side_of (find_by_rank (campaign)) : RUSH_SIDE_NONE;
  if (encounter->round == 0 || first == RUSH_SIDE_NONE)
    return RUSH_SIDE_NONE;
  return (first == RUSH_SIDE_PARTY) == (encounter->turn % 2 == RUSH_RANK_FIRST_SIDE)
             ? RUSH_SIDE_PARTY
             : RUSH_SIDE_FOES;
}

char *
rush_order_actors (const RushCampaign *campaign)
{
  static const char *const sides[][2] = {
    [RUSH_SIDE_NONE] = { N_ ("Both sides act at once"), N_ ("Heavy weapons strike at once") },
    [RUSH_SIDE_PARTY] = { N_ ("The party acts"), N_ ("The party’s heavy weapons strike") },
    [RUSH_SIDE_FOES] = { N_ ("The monsters act"), N_ ("The monsters’ heavy weapons strike") },
  };
  int turn = campaign->encounter->turn;
  const RushBeing *being;

  if (turn == 0)
    return g_strdup (_ ("No one can act"));
  if (!rush_order_is_individual (&campaign->rules))
    return g_strdup (_ (sides[rush_order_side (campaign)][turn > RUSH_RANK_SECOND_SIDE]));
  being = find_by_rank (campaign);
  if (being == NULL)
    return g_strdup (_ ("This turn is over"));
  if (rush_sequence_ordering (&campaign->rules) == RUSH_BY_SEGMENT)
    return g_strdup_printf (_ ("Segment %d: %s acts"), turn / IDS_IN_RANK, being->name);
  return g_strdup_printf (_ ("%s acts"), being->name);
}

char *
rush_order_describe (const RushCampaign *campaign)
{
  g_autofree char *actors = rush_order_actors (campaign);
  const char *phase = rush_order_phase (campaign);

  return phase != NULL ? g_strdup_printf ("%s: %s", phase, actors) : g_steal_pointer (&actors);
}

static gboolean
is_waiting (const RushCampaign *campaign, const RushBeing *being)
{
  return !being->acted && rush_order_can_act (&campaign->rules, being);
}

static int
next_rank (const RushCampaign *campaign)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (campaign);
  int next = NOBODY;

  RUSH_EACH (const RushBeing, being, beings)
    if (is_waiting (campaign, being))
      {
        int rank = rush_order_rank (campaign, being);

        next = MIN (next, rank);
      }
  return next;
}

static gboolean
is_past_round (const RushRules *rules, const RushBeing *being)
{
  return rush_sequence_ordering (rules) == RUSH_BY_SEGMENT
         && being->segment > rush_rules_number (rules, "segments-per-round");
}

static void
begin_first_turn (RushCampaign *campaign)
{
  int first = next_rank (campaign);

  campaign->encounter->turn = first != NOBODY ? first : 0;
}

static void
begin_phase (RushPlay *play, int phase)
{
  RushEncounter *encounter = play->campaign->encounter;
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (play->campaign);

  encounter->phase = phase;
  RUSH_EACH (RushBeing, being, beings)
    {
      being->acted = is_surprised (encounter, being) || is_past_round (play->rules, being);
      being->sits_out = !rush_being_can_act (play->rules, being);
      being->attacks_made = 0;
      being->last_blow = FALSE;
    }
  begin_first_turn (play->campaign);
}

static void
roll_segment (RushPlay *play, RushBeing *being, int after)
{
  int segment = after + rush_play_roll_figure (play, "segment-die");

  being->segment = CLAMP (segment, 1, RUSH_MAX_SEGMENT);
}

static void
roll_initiative (RushPlay *play)
{
  RushEncounter *encounter = play->campaign->encounter;
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (play->campaign);
  int per_round = rush_rules_number (play->rules, "segments-per-round");

  encounter->party_initiative = encounter->foe_initiative = 0;
  if (rush_sequence_ordering (play->rules) == RUSH_BY_SEGMENT)
    {
      RUSH_EACH (RushBeing, being, beings)
        if (being->segment > per_round)
          being->segment -= MAX (per_round, 0);
        else if (rush_being_can_act (play->rules, being))
          roll_segment (play, being, 0);
    }
  else if (encounter->round == 1 && encounter->surprised != RUSH_SIDE_NONE)
    {
      encounter->party_initiative = encounter->surprised == RUSH_SIDE_FOES;
      encounter->foe_initiative = encounter->surprised == RUSH_SIDE_PARTY;
    }
  else if (!rush_order_is_individual (play->rules))
    {
      const RushDice *die = rush_rules_dice (play->rules, "initiative-die");

      encounter->party_initiative = rush_play_roll (play, die);
      encounter->foe_initiative = rush_play_roll (play, die);
      g_string_truncate (play->working, 0);
      rush_play_work (play, _ ("initiative: party %d, monsters %d"), encounter->party_initiative,
                      encounter->foe_initiative);
    }
}

/* The largest unit that is still in the fight sets how long a round is. */
static void
set_round_length (RushPlay *play)
{
  RushEncounter *encounter = play->campaign->encounter;
  const RushTable *table = rush_rules_table (play->rules, "mass-rounds");
  int before = rush_clock_round_minutes (play->campaign);
  int troops = 0;
  int minutes;

  RUSH_EACH (const RushBeing, monster, encounter->monsters)
    if (monster->troops > troops && rush_being_is_in_fight (play->rules, monster))
      troops = monster->troops;
  minutes =
      troops > 0 ? rush_table_number (table, rush_table_row_near (table, troops), "minutes") : 0;
  encounter->mass_minutes = CLAMP (minutes, 0, RUSH_DAY);

  minutes = rush_clock_round_minutes (play->campaign);
  if (minutes != before)
    rush_play_log (
        play, RUSH_LOG_NOTE,
        ngettext ("A round now lasts %d minute", "A round now lasts %d minutes", minutes), minutes);
}

gboolean
rush_play_next_round (RushPlay *play, GError **error)
{
  RushEncounter *encounter = play->campaign->encounter;
  g_autofree char *actors = NULL;

  /* No turn is on while the clock moves, so whoever bleeds to death gets no last blow. */
  encounter->turn = 0;
  if (encounter->round > 0
      && !rush_play_pass_round (play, rush_clock_round_minutes (play->campaign), error))
    return FALSE;
  if (encounter->round++ == 0)
    g_ptr_array_set_size (encounter->hits, 0);
  roll_initiative (play);
  begin_phase (play, 0);
  actors = rush_order_describe (play->campaign);
  rush_play_log (play, RUSH_LOG_HEADING, _ ("Round %d. %s"), encounter->round, actors);
  set_round_length (play);
  return TRUE;
}

void
rush_play_reorder_round (RushPlay *play)
{
  RushEncounter *encounter = play->campaign->encounter;
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (play->campaign);
  g_autofree char *actors = NULL;

  if (encounter->round == 0)
    return;

  RUSH_EACH (RushBeing, being, beings)
    {
      being->segment = 0;
      being->last_blow = FALSE;
    }
  /* Any later phase would give a second turn to those who have had theirs. */
  encounter->phase = 0;
  while (rush_sequence_phase (play->rules, encounter->phase + 1) != NULL)
    encounter->phase++;
  roll_initiative (play);
  begin_first_turn (play->campaign);
  actors = rush_order_describe (play->campaign);
  rush_play_log (play, RUSH_LOG_NOTE, "%s", actors);
}

static void
end_turn (RushPlay *play)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (play->campaign);
  gboolean by_segment = rush_sequence_ordering (play->rules) == RUSH_BY_SEGMENT;

  RUSH_EACH (RushBeing, being, beings)
    {
      being->last_blow = FALSE;
      if (being->dead || rush_order_rank (play->campaign, being) != play->campaign->encounter->turn)
        continue;
      being->acted = TRUE;
      if (by_segment)
        {
          int segment = being->segment + rush_segments_delay (play->rules, being);

          being->segment = MIN (segment, RUSH_MAX_SEGMENT);
          being->acted = is_past_round (play->rules, being);
          being->attacks_made = 0;
        }
    }
}

gboolean
rush_play_next_turn (RushPlay *play, GError **error)
{
  RushEncounter *encounter = play->campaign->encounter;
  g_autofree char *actors = NULL;
  int next;

  if (encounter->round == 0)
    return rush_play_next_round (play, error);
  end_turn (play);
  next = next_rank (play->campaign);
  if (next != NOBODY)
    encounter->turn = next;
  else if (rush_sequence_phase (play->rules, encounter->phase + 1) != NULL)
    begin_phase (play, encounter->phase + 1);
  else
    return rush_play_next_round (play, error);
  actors = rush_order_describe (play->campaign);
  rush_play_log (play, RUSH_LOG_NOTE, "%s", actors);
  return TRUE;
}

gboolean
rush_play_next_phase (RushPlay *play, GError **error)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (play->campaign);

  if (rush_order_phase (play->campaign) == NULL)
    return rush_play_next_round (play, error);
  RUSH_EACH (RushBeing, being, beings)
    being->acted = TRUE;
  return rush_play_next_turn (play, error);
}

void
rush_play_join_round (RushPlay *play, RushBeing *being)
{
  const RushEncounter *encounter = play->campaign->encounter;

  if (encounter->round == 0)
    return;
  if (rush_sequence_ordering (play->rules) == RUSH_BY_SEGMENT)
    roll_segment (play, being, encounter->turn / IDS_IN_RANK);
  being->acted = is_surprised (encounter, being) || is_past_round (play->rules, being)
                 || rush_order_rank (play->campaign, being) < encounter->turn;
}

static gboolean
is_anyone_waiting_before (const RushCampaign *campaign, int rank)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (campaign);

  RUSH_EACH (const RushBeing, being, beings)
    if (is_waiting (campaign, being) && rush_order_rank (campaign, being) < rank)
      return TRUE;
  return FALSE;
}

void
rush_play_take_turn (RushPlay *play, RushBeing *being)
{
  RushEncounter *encounter = play->campaign->encounter;
  int rank;

  being->attacks_made = 0;
  if (encounter->round == 0)
    return;

  /* A referee who has gone straight on to the next side need not say so. */
  rank = rush_order_rank (play->campaign, being);
  if (!being->acted && rank > encounter->turn && !is_anyone_waiting_before (play->campaign, rank))
    {
      end_turn (play);
      encounter->turn = rank;
    }
  being->acted = TRUE;
  being->last_blow = FALSE;
}
