#include "campaign/explore/evening.h"

#include <glib/gi18n.h>

#include "rules/being/careers.h"
#include "rules/being/sanity.h"
#include "rules/calendar.h"
#include "rules/error.h"
#include "rules/words.h"

static void
renew_kismet (RushCampaign *campaign)
{
  RUSH_EACH (RushBeing, member, campaign->party)
    member->kismet_spent = FALSE;
}

gboolean
rush_play_end_evening (RushPlay *play, GError **error)
{
  RushCampaign *campaign = play->campaign;

  if (!campaign->playing)
    return rush_fail (error, RUSH_ERROR_REFUSED, _ ("No evening has been started"));
  rush_play_log (play, RUSH_LOG_HEADING, _ ("Evening %d ends"), campaign->evening);
  campaign->playing = FALSE;
  campaign->evening_to = (int) rush_log_length (campaign->log);
  renew_kismet (campaign);
  return TRUE;
}

void
rush_play_start_evening (RushPlay *play)
{
  RushCampaign *campaign = play->campaign;

  rush_play_end_evening (play, NULL);
  campaign->evening = MIN (campaign->evening + 1, RUSH_MAX_NUMBER);
  campaign->playing = TRUE;
  campaign->evening_from = (int) rush_log_length (campaign->log);
  campaign->evening_to = 0;
  renew_kismet (campaign);
  rush_play_log (play, RUSH_LOG_HEADING, _ ("Evening %d begins"), campaign->evening);
}

static void
part_free (gpointer data)
{
  RushRecapPart *part = data;

  g_free (part->title);
  g_ptr_array_unref (part->lines);
  g_free (part);
}

void
rush_recap_free (RushRecap *self)
{
  g_free (self->title);
  g_free (self->span);
  g_ptr_array_unref (self->parts);
  g_free (self);
}

/* Takes @title, and returns the part's lines. */
static GPtrArray *
add_part (RushRecap *self, char *title)
{
  RushRecapPart *part = g_new (RushRecapPart, 1);

  *part = (RushRecapPart){ title, g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (self->parts, part);
  return part->lines;
}

static void
add_days (RushRecap *self, const RushCampaign *campaign)
{
  gboolean has_ended = campaign->evening > 0 && !campaign->playing;
  g_autoptr (GPtrArray) milestones = g_ptr_array_new ();
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  int first = campaign->time;
  int last = has_ended ? -1 : campaign->time;
  GPtrArray *lines = NULL;
  int day = 0;

  for (RushLogEntry *entry = campaign->log;
       entry != NULL && entry->position >= (guint) campaign->evening_from; entry = entry->previous)
    if (!has_ended || entry->position < (guint) campaign->evening_to)
      {
        first = entry->time;
        last = MAX (last, entry->time);
        if (entry->kind == RUSH_LOG_MILESTONE && entry->text != NULL)
          g_ptr_array_add (milestones, entry);
      }
  from = rush_time_to_string (first);
  to = rush_time_to_string (MAX (first, last));
  /* Translators: two times, such as Day 1 06:00. */
  self->span = g_strdup_printf (_ ("%s to %s"), from, to);

  for (guint i = milestones->len; i > 0; i--)
    {
      const RushLogEntry *entry = g_ptr_array_index (milestones, i - 1);

      if (lines == NULL || rush_time_day (entry->time) != day)
        {
          day = rush_time_day (entry->time);
          lines = add_part (self, g_strdup_printf (_ ("Day %d"), day));
        }
      g_ptr_array_add (lines, g_strdup (entry->text));
    }
}

static char *
describe_member (const RushRules *rules, const RushBeing *member)
{
  g_autofree char *careers = rush_being_describe_careers (rules, member, FALSE);
  const RushCareer *career = rush_being_career (member);

  if (member->dead)
    return g_strdup_printf (_ ("%s, %s: dead"), member->name, careers);
  if (rush_sanity_is_lost (rules, member))
    return g_strdup_printf (_ ("%s, %s: lost to madness"), member->name, careers);
  return g_strdup_printf (_ ("%s, %s: %d of %d HP, %d XP"), member->name, careers, member->hp,
                          member->hp_max, career != NULL ? career->xp : 0);
}

RushRecap *
rush_recap_new (const RushCampaign *campaign)
{
  RushRecap *self = g_new0 (RushRecap, 1);
  GPtrArray *lines;

  self->title = campaign->evening > 0 ? g_strdup_printf (_ ("Evening %d"), campaign->evening)
                                      : g_strdup (_ ("The Story So Far"));
  self->parts = g_ptr_array_new_with_free_func (part_free);
  add_days (self, campaign);
  if (campaign->party->len == 0)
    return self;

  lines = add_part (self, g_strdup (_ ("The Party Now")));
  RUSH_EACH (const RushBeing, member, campaign->party)
    g_ptr_array_add (lines, describe_member (&campaign->rules, member));
  if (campaign->purse != 0)
    g_ptr_array_add (lines, g_strdup_printf (_ ("The purse holds %.10g gp"), campaign->purse));
  return self;
}

/* At the start of a line, more characters mean something than inside one. */
static void
append_line (GString *out, const char *mark, const char *text)
{
  g_string_append (out, mark);
  while (g_ascii_isspace (*text))
    text++;
  while (g_ascii_isdigit (*text))
    g_string_append_c (out, *text++);
  if (*text != '\0' && strchr ("#>+-=.)[", *text) != NULL)
    g_string_append_printf (out, "\\%c", *text++);
  rush_markdown_append (out, text);
  g_string_append_c (out, '\n');
}

char *
rush_recap_to_markdown (const RushRecap *self)
{
  GString *out = g_string_new (NULL);

  append_line (out, "# ", self->title);
  append_line (out, "\n", self->span);
  RUSH_EACH (const RushRecapPart, part, self->parts)
    {
      append_line (out, "\n## ", part->title);
      RUSH_EACH (const char, line, part->lines)
        append_line (out, line_index == 0 ? "\n- " : "- ", line);
    }
  return g_string_free (out, FALSE);
}
