#include "campaign/fight/sighting.h"

#include <glib/gi18n.h>

#include "campaign/draw.h"
#include "campaign/fight/spawn.h"
#include "campaign/prep/plans.h"
#include "rules/error.h"

/* About as many hit dice as the party has levels. */
static int
suggest_count (RushPlay *play, const RushBand *band)
{
  g_autoptr (GPtrArray) present = rush_campaign_list_present (play->campaign);
  RushRoller aside = { 0 };
  g_autoptr (RushBeing) one = rush_band_muster (band, play->rules, &aside, NULL, NULL);
  int halves = one != NULL ? MAX (1, 2 * rush_being_level (one)) : 2;
  int levels = 0;

  RUSH_EACH (const RushBeing, member, present)
    levels += rush_being_level (member);
  return CLAMP (2 * levels / halves, 1, RUSH_MAX_MONSTERS);
}

static gboolean
draw_encounter (RushPlay *play, int depth, const char *terrain, GPtrArray *draws, GError **error)
{
  const RushTable *table =
      rush_play_need_table (play, terrain != NULL ? "terrains" : "dungeon-encounters", error);
  const RushRow *row;
  const RushCell *meets;

  if (table == NULL)
    return FALSE;
  if (terrain == NULL)
    return rush_play_draw (play, table, MAX (0, rush_table_level_column (table, depth)), FALSE,
                           draws, error);
  row = rush_table_find_row (table, terrain);
  meets = rush_table_cell (table, row, "meets");
  if (meets == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("There is no table of encounters for “%s”"),
                      terrain);
  return rush_play_follow (play, table, row, meets, FALSE, draws, error);
}

/* A link to no monster or class, as in a column of ages, says more of the band before it. */
static void
read_draw (RushPlay *play, const RushDraw *draw, GPtrArray *bands)
{
  const RushLink *link = draw->link;
  const RushEntry *entry = rush_rulebook_find (play->rules->book, RUSH_KIND_MONSTER, link->monster);
  RushBand *band;

  if (entry == NULL)
    entry = rush_rulebook_find (play->rules->book, RUSH_KIND_CLASS, link->class_id);
  if (entry != NULL)
    g_ptr_array_add (bands, rush_band_new (entry, NULL, 1, link->level));
  else if (bands->len == 0 || rush_link_is_set (link))
    return;

  band = g_ptr_array_index (bands, bands->len - 1);
  if (entry != NULL || link->count != NULL)
    band->count = CLAMP (draw->count, 0, RUSH_MAX_MONSTERS);
  if (link->age != NULL)
    {
      int age = rush_play_roll (play, link->age);

      band->age = CLAMP (age, 1, RUSH_MAX_BONUS);
    }
}

static void
make_room (RushPlay *play)
{
  GPtrArray *sighted = play->campaign->encounter->sighted;

  for (guint i = sighted->len; i > 0; i--)
    {
      RushBand *band = g_ptr_array_index (sighted, i - 1);

      if (++band->behind < RUSH_MAX_SIGHTINGS)
        continue;
      rush_play_log (play, RUSH_LOG_NOTE, _ ("Sighted long ago, and now gone: %s"), band->name);
      g_ptr_array_remove_index (sighted, i - 1);
    }
}

gboolean
rush_play_sight (RushPlay *play, int depth, const char *terrain, GError **error)
{
  g_autoptr (GPtrArray) draws = rush_draws_new ();
  g_autoptr (GPtrArray) bands = rush_record_list_new ();

  if (!draw_encounter (play, depth, terrain, draws, error))
    return FALSE;
  RUSH_EACH (const RushDraw, draw, draws)
    read_draw (play, draw, bands);

  RUSH_EACH (RushBand, band, bands)
    {
      g_autofree char *title = rush_band_title (band);
      gboolean is_suggested = band->count == 0;

      if (is_suggested)
        band->count = suggest_count (play, band);
      rush_play_log (play, RUSH_LOG_WARNING,
                     is_suggested ? _ ("Sighted: %s, perhaps %d") : _ ("Sighted: %s × %d"), title,
                     band->count);
    }
  if (bands->len > 0)
    make_room (play);
  RUSH_EACH (RushBand, band, bands)
    g_ptr_array_insert (play->campaign->encounter->sighted, (int) band_index,
                        rush_record_ref (band));
  return TRUE;
}

/* The bands of the newest sighting, or else of all the others. The list owns them. */
static GPtrArray *
list_sighted (const RushEncounter *encounter, gboolean newest)
{
  GPtrArray *bands = rush_record_list_new ();

  RUSH_EACH (RushBand, band, encounter->sighted)
    if ((band->behind == ((RushBand *) encounter->sighted->pdata[0])->behind) == newest)
      g_ptr_array_add (bands, rush_record_ref (band));
  return bands;
}

static GPtrArray *
take_newest (RushEncounter *encounter, GError **error)
{
  GPtrArray *newest;

  if (encounter->sighted->len == 0)
    {
      rush_fail (error, RUSH_ERROR_REFUSED, _ ("Nothing has been sighted"));
      return NULL;
    }
  newest = list_sighted (encounter, TRUE);
  RUSH_EACH (RushBand, band, newest)
    g_ptr_array_remove (encounter->sighted, band);
  RUSH_EACH (RushBand, band, encounter->sighted)
    band->behind = MAX (band->behind - 1, 0);
  return newest;
}

gboolean
rush_play_meet (RushPlay *play, int count, GError **error)
{
  g_autoptr (GPtrArray) bands = take_newest (play->campaign->encounter, error);

  if (bands == NULL)
    return FALSE;
  RUSH_EACH (RushBand, band, bands)
    {
      g_autoptr (GPtrArray) newcomers = NULL;

      if (band_index == 0 && count > 0)
        band->count = count;
      newcomers = rush_play_spawn (play, band, NULL, error);
      if (newcomers == NULL)
        return FALSE;
    }
  return TRUE;
}

gboolean
rush_play_evade (RushPlay *play, GError **error)
{
  g_autoptr (GPtrArray) bands = take_newest (play->campaign->encounter, error);

  if (bands != NULL)
    rush_play_log (play, RUSH_LOG_NOTE, _ ("The encounter passes by"));
  return bands != NULL;
}

char *
rush_sighting_describe_others (const RushEncounter *encounter)
{
  g_autoptr (GPtrArray) company = list_sighted (encounter, TRUE);
  g_autoptr (GPtrArray) waiting = list_sighted (encounter, FALSE);
  GString *text = g_string_new (NULL);

  if (company->len > 1)
    {
      g_autofree char *names = NULL;

      g_ptr_array_remove_index (company, 0);
      names = rush_bands_describe (company);
      g_string_printf (text, _ ("With them: %s"), names);
    }
  if (waiting->len > 0)
    {
      g_autofree char *names = rush_bands_describe (waiting);

      g_string_append (text, text->len > 0 ? "\n" : "");
      g_string_append_printf (text, _ ("Sighted earlier, and still waiting: %s"), names);
    }
  return g_string_free (text, text->len == 0);
}
