/* What the players' screen shows. */
#include <glib/gi18n.h>
#include <string.h>

#include "campaign/cards.h"
#include "campaign/commands/choices.h"
#include "campaign/commands/sets.h"
#include "campaign/draw.h"
#include "campaign/pictures.h"
#include "campaign/projection-scene.h"
#include "campaign/tabs.h"
#include "rules/error.h"
#include "rules/words.h"

static RushSlide *
live_slide (RushPlay *play)
{
  RushProjection *projection = play->campaign->projection;

  if (projection->slide == NULL)
    projection->slide = rush_record_new (&rush_slide_shape);
  return projection->slide;
}

static void
give_cue (RushPlay *play)
{
  play->campaign->projection->cue = play->campaign->projection->cue % RUSH_MAX_NUMBER + 1;
}

/* Starts the live slide again with nothing but these rosters. */
static RushSlide *
clear_slide (RushPlay *play, gboolean party, gboolean encounter)
{
  RushSlide *slide;

  g_clear_pointer (&play->campaign->projection->slide, rush_record_unref);
  slide = live_slide (play);
  slide->party = party;
  slide->encounter = encounter;
  return slide;
}

/* A slide for a new subject. Whatever was blanked stays away. */
static RushSlide *
begin_subject (RushPlay *play, gboolean shares)
{
  const RushSlide *old = live_slide (play);

  shares = shares && !old->blank;
  give_cue (play);
  return clear_slide (play, shares && old->party && !old->encounter, shares && old->encounter);
}

static RushSlide *
show_entry (RushPlay *play, const RushEntry *entry)
{
  RushSlide *slide = begin_subject (play, TRUE);

  slide->card = rush_entry_address (entry);
  return slide;
}

static gboolean
run_show_card (RushPlay *play, const RushArgs *args, GError **error)
{
  show_entry (play, rush_args_value (args, "CARD"));
  return TRUE;
}

static char *
preview_card (const RushCampaign *campaign, const RushArgs *args)
{
  return rush_entry_kind (rush_args_value (args, "CARD")) == RUSH_KIND_MONSTER
             ? g_strdup (_ ("the players will see its whole stat block"))
             : NULL;
}

/* Two things share the screen at most. */
static gboolean
run_show_roster (RushPlay *play, const RushArgs *args, GError **error)
{
  gboolean party = g_str_equal (rush_args_text (args, "party"), "party");
  RushSlide *slide = live_slide (play);

  if (slide->blank || slide->text != NULL || slide->picture != NULL)
    slide = clear_slide (play, FALSE, FALSE);
  slide->party = party || (slide->party && !rush_slide_has_subject (slide));
  slide->encounter = !party || (slide->encounter && !rush_slide_has_subject (slide));
  slide->page = 0;
  give_cue (play);
  return TRUE;
}

static gboolean
run_unshow (RushPlay *play, const RushArgs *args, GError **error)
{
  const char *what = rush_args_text (args, "card");
  RushSlide *slide = live_slide (play);
  gboolean blank = slide->blank;

  if (g_str_equal (what, "party"))
    slide->party = FALSE;
  else if (g_str_equal (what, "encounter"))
    slide->encounter = FALSE;
  else
    clear_slide (play, slide->party, slide->encounter)->blank = blank;
  return TRUE;
}

static gboolean
run_show_text (RushPlay *play, const RushArgs *args, GError **error)
{
  g_autofree char *text = rush_text_squeeze (g_strdup (rush_args_text (args, "TEXT")));

  if (*text == '\0')
    return rush_fail (error, RUSH_ERROR_INVALID, _ ("There is no text to show"));
  if (g_utf8_strlen (text, -1) > RUSH_MAX_SHOWN_TEXT)
    return rush_fail (error, RUSH_ERROR_LIMIT,
                      _ ("A line for the players has at most %d characters"), RUSH_MAX_SHOWN_TEXT);
  begin_subject (play, FALSE)->text = g_steal_pointer (&text);
  return TRUE;
}

static gboolean
run_show_picture (RushPlay *play, const RushArgs *args, GError **error)
{
  const char *name = rush_args_text (args, "TEXT");
  g_autofree char *path = rush_picture_path (name);
  char *kept;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return rush_fail (error, RUSH_ERROR_UNKNOWN,
                      _ ("There is no picture “%s”. Give its whole path"), name);
  kept = g_path_is_absolute (name) ? rush_picture_keep (path, error) : g_strdup (name);
  if (kept == NULL)
    return FALSE;
  begin_subject (play, FALSE)->picture = kept;
  return TRUE;
}

static gboolean
run_telling (RushPlay *play, const RushArgs *args, GError **error)
{
  RushProjection *projection = play->campaign->projection;
  RushTelling telling = 0;

  while (!g_str_equal (rush_telling_names[telling], rush_args_text (args, "numbers")))
    telling++;
  *(g_str_equal (rush_args_text (args, "hp"), "hp") ? &projection->health : &projection->mind) =
      telling;
  return TRUE;
}

static RushSlide *
show_landing (RushPlay *play, const RushTable *table, const RushLogEntry *entry)
{
  RushSlide *slide = show_entry (play, &table->entry);

  slide->row = entry->row;
  if (entry->column >= 0 && entry->column < (int) table->columns->len)
    slide->column = rush_table_shown_column (table, entry->column);
  return slide;
}

/* The rolls on the tables that this one leads to stay private. */
static gboolean
run_roll_table (RushPlay *play, const RushArgs *args, GError **error)
{
  const RushTable *table = rush_args_value (args, "TABLE");
  const RushLogEntry *before = play->campaign->log;
  g_autoptr (GString) results = g_string_new (NULL);
  const RushLogEntry *first = NULL;
  guint n_landings = 0;
  RushSlide *slide;

  if (!rush_play_draw (play, table, rush_args_number (args, "COLUMN", 0) - 1, FALSE, NULL, error))
    return FALSE;
  for (const RushLogEntry *entry = play->campaign->log; entry != before; entry = entry->previous)
    if (g_strcmp0 (entry->table, table->entry.id) == 0)
      {
        g_string_prepend (results, n_landings++ > 0 ? "\n" : "");
        g_string_prepend (results, entry->text);
        first = entry;
      }
  slide = n_landings == 1 ? show_landing (play, table, first) : show_entry (play, &table->entry);
  if (n_landings == 1)
    rush_set_text (&slide->fall, first->working);
  else
    rush_set_text (&slide->result, results->str);
  return TRUE;
}

/* The length of the dice that an entry such as "2d6: 7" begins with; 0 for any other entry. */
static gsize
measure_dice (const RushLogEntry *entry)
{
  const char *colon = entry->kind == RUSH_LOG_ROLL ? strstr (entry->text, ": ") : NULL;
  g_autofree char *head = colon != NULL ? g_strndup (entry->text, colon - entry->text) : NULL;
  g_autoptr (RushDice) dice = head != NULL ? rush_dice_parse (head, NULL) : NULL;

  return dice != NULL ? strlen (head) : 0;
}

static void
show_total (RushPlay *play, const RushLogEntry *entry)
{
  RushSlide *slide = begin_subject (play, TRUE);
  gsize length = measure_dice (entry);
  const char *fall = entry->working != NULL ? strstr (entry->working, ": ") : NULL;

  slide->dice = g_strndup (entry->text, length);
  rush_set_text (&slide->result, entry->text + length + strlen (": "));
  if (fall != NULL && g_strcmp0 (fall + strlen (": "), slide->result) != 0)
    rush_set_text (&slide->fall, fall + strlen (": "));
}

static gboolean
run_roll_dice (RushPlay *play, const RushArgs *args, GError **error)
{
  show_total (play, rush_play_log_roll (play, rush_args_find (args, "DICE")->dice));
  return TRUE;
}

static const RushLogEntry *
find_last_roll (const RushCampaign *campaign)
{
  const RushLogEntry *entry = campaign->log;

  while (entry != NULL && entry->table == NULL && entry->working == NULL)
    entry = entry->previous;
  return entry;
}

static gboolean
run_last_roll (RushPlay *play, const RushArgs *args, GError **error)
{
  const RushLogEntry *entry = find_last_roll (play->campaign);

  if (entry == NULL)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("Nothing has been rolled yet"));
  if (entry->table != NULL && rush_rules_table (play->rules, entry->table) != NULL)
    show_landing (play, rush_rules_table (play->rules, entry->table), entry);
  else if (measure_dice (entry) > 0)
    show_total (play, entry);
  else
    return rush_fail (
        error, RUSH_ERROR_REFUSED,
        _ ("The last roll was not of plain dice or on a table, and may tell a secret"));
  return TRUE;
}

static char *
preview_last_roll (const RushCampaign *campaign, const RushArgs *args)
{
  const RushLogEntry *entry = find_last_roll (campaign);

  return entry != NULL ? g_strdup (entry->text) : NULL;
}

/* By what selects it, by its name, or as "#3" for the third. */
static const RushRow *
find_row (const RushTable *table, const char *text, GError **error)
{
  g_autoptr (RushChoices) rows = rush_choices_new ();
  const RushChoice *choice;
  int key;

  if (rush_text_to_int (text, &key) && rush_table_row_at (table, key) != NULL)
    return rush_table_row_at (table, key);
  RUSH_EACH (const RushRow, row, table->rows)
    rush_choices_add (rows, (RushChoice){ rush_table_row_name (table, row), row->id, row->label,
                                          .original = rush_row_written_name (row),
                                          .number = (int) row_index + 1, .value = row });
  choice = rush_choices_pick (rows, text, _ ("The table has no row “%s”"), NULL, error);
  return choice != NULL ? choice->value : NULL;
}

static gboolean
run_point (RushPlay *play, const RushArgs *args, GError **error)
{
  const RushTable *table = rush_args_value (args, "TABLE");
  const RushRow *row = find_row (table, rush_args_text (args, "ROW"), error);
  guint index;

  if (row == NULL || !g_ptr_array_find (table->rows, row, &index))
    return FALSE;
  show_entry (play, &table->entry)->row = (int) index;
  return TRUE;
}

static void
set_blank (RushPlay *play, gboolean blank)
{
  live_slide (play)->blank = blank;
  if (play->campaign->projection->frozen != NULL)
    play->campaign->projection->frozen->blank = blank;
}

static gboolean
run_blank (RushPlay *play, const RushArgs *args, GError **error)
{
  set_blank (play, TRUE);
  return TRUE;
}

static gboolean
run_unblank (RushPlay *play, const RushArgs *args, GError **error)
{
  set_blank (play, FALSE);
  give_cue (play);
  return TRUE;
}

static gboolean
run_freeze (RushPlay *play, const RushArgs *args, GError **error)
{
  if (play->campaign->projection->frozen == NULL)
    play->campaign->projection->frozen = rush_campaign_slide (play->campaign);
  return TRUE;
}

static gboolean
run_unfreeze (RushPlay *play, const RushArgs *args, GError **error)
{
  g_clear_pointer (&play->campaign->projection->frozen, rush_record_unref);
  return TRUE;
}

static gboolean
run_page (RushPlay *play, const RushArgs *args, GError **error)
{
  RushSlide *frozen = play->campaign->projection->frozen;
  RushSlide *slide = frozen != NULL ? frozen : live_slide (play);

  slide->page += g_str_equal (rush_args_text (args, "next"), "next") ? 1 : -1;
  slide->page %= RUSH_MAX_NUMBER;
  return TRUE;
}

static const RushCommand commands[] = {
  { "show party|encounter", N_ ("Show the players"), run_show_roster, .outside_undo = TRUE },
  { "show roll", N_ ("Show the players the last roll"), run_last_roll, .outside_undo = TRUE,
    .preview = preview_last_roll },
  { "show roll TABLE [COLUMN]", N_ ("Roll on a table before the players"), run_roll_table,
    .outside_undo = TRUE },
  { "show roll DICE", N_ ("Roll dice before the players"), run_roll_dice, .outside_undo = TRUE },
  { "show hp|sanity numbers|words|nothing", N_ ("Choose what the party’s roster tells"),
    run_telling, .outside_undo = TRUE },
  { "show CARD", N_ ("Show the players a card"), run_show_card, .outside_undo = TRUE,
    .preview = preview_card },
  { "show text TEXT", N_ ("Show the players a line of text"), run_show_text, .outside_undo = TRUE },
  { "show picture TEXT", N_ ("Show the players a picture"), run_show_picture,
    .outside_undo = TRUE },
  { "unshow card|party|encounter", N_ ("Take something off the players’ screen"), run_unshow,
    .outside_undo = TRUE },
  { "point TABLE ROW", N_ ("Show the players a table with one row lit"), run_point,
    .outside_undo = TRUE },
  { "page next|previous", N_ ("Turn the players’ page"), run_page, .outside_undo = TRUE },
  { "blank", N_ ("Blank the players’ screen"), run_blank, .outside_undo = TRUE },
  { "unblank", N_ ("Bring back what was blanked"), run_unblank, .outside_undo = TRUE },
  { "freeze", N_ ("Keep the players’ screen as it is"), run_freeze, .outside_undo = TRUE },
  { "unfreeze", N_ ("Let the players’ screen follow the game again"), run_unfreeze,
    .outside_undo = TRUE },
  { NULL },
};
const RushCommandSet rush_projector_commands = { N_ ("The Projector"), commands };
