/* From "something is coming" to the first round, and from round to round. */
#include <glib/gi18n.h>

#include "campaign/commands/sets.h"
#include "campaign/fight/order.h"
#include "campaign/fight/spawn.h"
#include "rules/being/traits.h"
#include "rules/error.h"

#define SURPRISE_DIE 6

static gboolean
run_sight_here (RushPlay *play, const RushArgs *args, GError **error)
{
  const RushCampaign *campaign = play->campaign;

  if (campaign->place != RUSH_PLACE_DUNGEON && campaign->place != RUSH_PLACE_WILDERNESS)
    return rush_fail (error, RUSH_ERROR_REFUSED, _("Say where, as in “encounter dungeon 1”"));
  return rush_play_sight (play, campaign->depth, campaign->terrain, error);
}

static gboolean
run_sight (RushPlay *play, const RushArgs *args, GError **error)
{
  return rush_play_sight (play, rush_args_number (args, "LEVEL", 1),
                          rush_args_text (args, "TERRAIN"), error);
}

static gboolean
check_count (int count, GError **error)
{
  return count <= RUSH_MAX_MONSTERS
         || rush_fail (error, RUSH_ERROR_LIMIT,
                       _("An encounter holds at most %d monsters"), RUSH_MAX_MONSTERS);
}

static gboolean
run_meet (RushPlay *play, const RushArgs *args, GError **error)
{
  GPtrArray *sighted = play->campaign->encounter->sighted;

  if (sighted->len == 0)
    return rush_fail (error, RUSH_ERROR_REFUSED, _("Nothing has been sighted"));
  RUSH_EACH (RushBand, band, sighted)
    {
      g_autoptr (GPtrArray) newcomers = NULL;

      if (band_index == 0)
        band->count = rush_args_number (args, "COUNT", band->count);
      newcomers = rush_play_spawn (play, band, NULL, error);
      if (newcomers == NULL)
        return FALSE;
    }
  g_ptr_array_set_size (sighted, 0);
  return TRUE;
}

static gboolean
run_evade (RushPlay *play, const RushArgs *args, GError **error)
{
  if (play->campaign->encounter->sighted->len == 0)
    return rush_fail (error, RUSH_ERROR_REFUSED, _("Nothing has been sighted"));
  g_ptr_array_set_size (play->campaign->encounter->sighted, 0);
  rush_play_log (play, RUSH_LOG_NOTE, _("The encounter passes by"));
  return TRUE;
}

static const RushArg *
named_monster (const RushArgs *args)
{
  const RushArg *own = rush_args_find (args, "MONSTER");

  return own != NULL ? own : rush_args_find (args, "OTHER-GAME-MONSTER");
}

RushBand *
rush_args_band (RushPlay *play, const RushArgs *args, GError **error)
{
  const RushArg *amount = rush_args_find (args, "AMOUNT");
  const RushArg *monster = named_monster (args);
  int count = amount != NULL ? rush_play_roll (play, amount->dice) : 1;
  int hp = rush_args_number (args, "hp", 0);
  RushBand *band;

  if (count < 1)
    rush_fail (error, RUSH_ERROR_INVALID, _("The number must be 1 or more, not %s"), amount->text);
  else if (hp > RUSH_MAX_HP)
    rush_fail (error, RUSH_ERROR_LIMIT, _("No one has more than %d hit points"), RUSH_MAX_HP);
  if (count < 1 || hp > RUSH_MAX_HP || !check_count (count, error))
    return NULL;
  band = rush_band_new (monster->value, monster->text, count,
                        rush_args_number (args, "level", rush_args_number (args, "hd", 1)));
  band->hp = hp;
  return band;
}

static gboolean
run_spawn (RushPlay *play, const RushArgs *args, GError **error)
{
  g_autoptr (RushBand) band = rush_args_band (play, args, error);
  g_autoptr (GPtrArray) newcomers =
      band != NULL ? rush_play_spawn (play, band, rush_args_being (args, "serves"), error) : NULL;

  return newcomers != NULL;
}

/* One being that stands for the whole unit, with the hit points of all its troops. */
static gboolean
run_unit (RushPlay *play, const RushArgs *args, GError **error)
{
  int troops = rush_args_number (args, "COUNT", 1);
  g_autoptr (RushBand) band = rush_args_band (play, args, error);
  g_autoptr (GPtrArray) newcomers = NULL;
  RushBeing *unit;

  if (troops > RUSH_MAX_TROOPS)
    return rush_fail (error, RUSH_ERROR_LIMIT, _("A unit has at most %d troops"), RUSH_MAX_TROOPS);
  newcomers =
      band != NULL ? rush_play_spawn (play, band, rush_args_being (args, "serves"), error) : NULL;
  if (newcomers == NULL)
    return FALSE;
  unit = g_ptr_array_index (newcomers, 0);
  unit->troops = troops;
  for (int i = 1; i < troops && band->hp == 0; i++)
    {
      g_autoptr (RushBeing) trooper =
          rush_band_muster (band, play->rules, play->roller, NULL, NULL);

      unit->hp = unit->hp_max = MIN (unit->hp_max + trooper->hp_max, RUSH_MAX_HP);
    }
  rush_play_log (play, RUSH_LOG_NOTE,
                 _("%s is a unit of %d, with %d HP"), unit->name, troops, unit->hp);
  return TRUE;
}

static gboolean
run_enlist (RushPlay *play, const RushArgs *args, GError **error)
{
  RUSH_EACH (RushBeing, being, rush_args_beings (args, "WHO"))
    {
      if (being->role != RUSH_ROLE_MONSTER)
        return rush_fail (error, RUSH_ERROR_REFUSED, _("%s is in the party"), being->name);
      rush_play_enlist (play, being, rush_args_being (args, "MEMBER"));
    }
  return TRUE;
}

/* The best that anyone on a side has of a trait, counted in sixths; or @otherwise. */
static int
side_trait (const RushCampaign *campaign, gboolean friends, const char *id, int otherwise)
{
  g_autoptr (GPtrArray) beings = rush_campaign_list_beings (campaign);
  int best = RUSH_UNSET;

  RUSH_EACH (const RushBeing, being, beings)
    if (rush_being_is_friend (being) == friends && rush_being_can_act (&campaign->rules, being))
      {
        int amount = rush_trait_amount (rush_being_trait (&campaign->rules, being, id), RUSH_UNSET);

        if (amount != RUSH_UNSET
            && (best == RUSH_UNSET || (g_str_equal (id, "alert") ? amount < best : amount > best)))
          best = amount;
      }
  return best != RUSH_UNSET ? best : otherwise;
}

static gboolean
roll_surprise (RushPlay *play, gboolean friends)
{
  int in_six = side_trait (play->campaign, friends, "alert",
                           side_trait (play->campaign, !friends, "surprises", RUSH_UNSET));
  int roll;

  if (in_six == RUSH_UNSET)
    return rush_play_roll_figure (play, "surprise") != 0;
  roll = rush_roller_die (play->roller, SURPRISE_DIE);
  rush_play_work (play, _("%d-in-6: %d"), in_six, roll);
  return roll <= in_six;
}

static gboolean
run_surprise (RushPlay *play, const RushArgs *args, GError **error)
{
  RushEncounter *encounter = play->campaign->encounter;
  const char *side = rush_args_text (args, "party");
  gboolean party;
  gboolean foes;

  if (encounter->round > 0)
    return rush_fail (error, RUSH_ERROR_REFUSED, _("The fight has already begun"));
  party = side != NULL ? g_str_equal (side, "party") : roll_surprise (play, TRUE);
  foes = side != NULL ? g_str_equal (side, "monsters") : roll_surprise (play, FALSE);
  encounter->surprise_rolled = TRUE;
  encounter->surprised = RUSH_SIDE_NONE;
  if (party == foes)
    rush_play_log (play, RUSH_LOG_ROLL, "%s",
                   party ? _("Both sides are surprised, so neither gains")
                         : _("No one is surprised"));
  else
    {
      encounter->surprised = party ? RUSH_SIDE_PARTY : RUSH_SIDE_FOES;
      rush_play_log (play, party ? RUSH_LOG_BAD : RUSH_LOG_GOOD, "%s",
                     party ? _("The party is surprised") : _("The monsters are surprised"));
    }
  return TRUE;
}

static gboolean
run_reaction (RushPlay *play, const RushArgs *args, GError **error)
{
  const RushTable *table = rush_rules_table (play->rules, "reaction");
  const RushRow *row = rush_play_consult (play, "reaction", rush_args_modifier (args), error);

  if (row == NULL)
    return FALSE;
  rush_set_text (&play->campaign->encounter->reaction, rush_row_written_name (row));
  rush_play_log (play, RUSH_LOG_ROLL, "%s: %s", rush_entry_title (&table->entry),
                 rush_table_row_name (table, row));
  rush_play_light (play, table, row, -1);
  return TRUE;
}

static gboolean
check_encounter (RushPlay *play, GError **error)
{
  return rush_encounter_is_on (play->campaign->encounter)
         || rush_fail (error, RUSH_ERROR_REFUSED,
                       _("There is no one to fight. “spawn” adds monsters"));
}

static gboolean
run_next (RushPlay *play, const RushArgs *args, GError **error)
{
  return check_encounter (play, error) && rush_play_next_turn (play, error);
}

static gboolean
run_phase (RushPlay *play, const RushArgs *args, GError **error)
{
  return check_encounter (play, error) && rush_play_next_phase (play, error);
}

static gboolean
run_round (RushPlay *play, const RushArgs *args, GError **error)
{
  return check_encounter (play, error) && rush_play_next_round (play, error);
}

static gboolean
run_done (RushPlay *play, const RushArgs *args, GError **error)
{
  RUSH_EACH (RushBeing, being, rush_args_beings (args, "WHO"))
    rush_play_take_turn (play, being);
  return TRUE;
}

static gboolean
run_ready (RushPlay *play, const RushArgs *args, GError **error)
{
  RUSH_EACH (RushBeing, being, rush_args_beings (args, "WHO"))
    {
      being->acted = FALSE;
      being->attacks_made = 0;
    }
  return TRUE;
}

static const RushCommand commands[] = {
  { "encounter here", N_ ("Roll an encounter"), run_sight_here },
  { "encounter dungeon [LEVEL]", N_ ("Roll an encounter"), run_sight },
  { "encounter [wilderness] TERRAIN", N_ ("Roll an encounter"), run_sight },
  { "meet [COUNT]", N_ ("Bring what was sighted into the encounter"), run_meet },
  { "evade", N_ ("Let what was sighted pass by"), run_evade },
  { "spawn [AMOUNT] MONSTER [hp=COUNT] [hd=COUNT] [level=LEVEL] [serves=MEMBER]",
    N_ ("Add monsters"), run_spawn },
  { "spawn [AMOUNT] OTHER-GAME-MONSTER [hp=COUNT] [hd=COUNT] [serves=MEMBER]",
    N_ ("Add monsters of another game"), run_spawn },
  { "unit COUNT MONSTER [hp=COUNT] [level=LEVEL] [serves=MEMBER]",
    N_ ("Add a unit of troops for mass combat"), run_unit },
  { "enlist WHO… serving MEMBER", N_ ("Bring monsters over to the party"), run_enlist },
  { "estrange WHO…", N_ ("Turn allied monsters against the party"), run_enlist },
  { "surprise [party|monsters|none]", N_ ("Roll for surprise, or say who is surprised"),
    run_surprise },
  { "reaction [mod=N]", N_ ("Roll the monsters’ reaction"), run_reaction },
  { "next", N_ ("Go on to the next turn of the fight"), run_next },
  { "next phase", N_ ("Skip the rest of this phase of the round"), run_phase },
  { "round", N_ ("Start the next round"), run_round },
  { "done WHO…", N_ ("Mark as having acted"), run_done },
  { "ready WHO…", N_ ("Mark as not having acted"), run_ready },
  { NULL },
};
const RushCommandSet rush_encounter_commands = { N_ ("Encounters"), commands };
