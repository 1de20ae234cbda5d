#include "views/clock/recap.h"

#include <glib/gi18n.h>

#include "base/words.h"
#include "rules/calendar.h"
#include "rules/creature/class-levels.h"
#include "rules/creature/sanity.h"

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
add_days (RushRecap *self, const RushCampaign *campaign, const RushRecapTeller *teller)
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
        if (teller->tell_entry (entry) != NULL)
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
      g_ptr_array_add (lines, g_strdup (teller->tell_entry (entry)));
    }
}

static char *
describe_member (const RushCampaign *campaign, const RushCreature *member,
                 const RushRecapTeller *teller)
{
  g_autofree char *class_levels = rush_creature_describe_classes (&campaign->rules, member, FALSE);
  g_autofree char *state = teller->tell_member (campaign, member);
  const RushClassLevel *class_level = rush_creature_class_level (member);
  int xp = class_level != NULL ? class_level->xp : 0;

  if (member->dead)
    return g_strdup_printf (_ ("%s, %s: dead"), member->name, class_levels);
  if (state == NULL)
    return g_strdup_printf (_ ("%s, %s: %d XP"), member->name, class_levels, xp);
  /* Translators: a name, classes, a state such as 9/11 HP, and experience points. */
  return g_strdup_printf (_ ("%s, %s: %s, %d XP"), member->name, class_levels, state, xp);
}

RushRecap *
rush_recap_new (const RushCampaign *campaign, const RushRecapTeller *teller)
{
  RushRecap *self = g_new0 (RushRecap, 1);
  GPtrArray *lines;

  self->title = campaign->evening > 0 ? g_strdup_printf (_ ("Evening %d"), campaign->evening)
                                      : g_strdup (_ ("The Story So Far"));
  self->parts = g_ptr_array_new_with_free_func (part_free);
  add_days (self, campaign, teller);
  if (campaign->party->len == 0)
    return self;

  lines = add_part (self, g_strdup (_ ("The Party Now")));
  RUSH_EACH (const RushCreature, member, campaign->party)
    g_ptr_array_add (lines, describe_member (campaign, member, teller));
  if (campaign->purse != 0)
    g_ptr_array_add (lines, g_strdup_printf (_ ("The purse holds %.10g gp"), campaign->purse));
  return self;
}

static const char *
tell_milestone (const RushLogEntry *entry)
{
  return entry->kind == RUSH_LOG_MILESTONE ? entry->text : NULL;
}

static char *
tell_true_state (const RushCampaign *campaign, const RushCreature *member)
{
  if (rush_sanity_is_lost (&campaign->rules, member))
    return g_strdup (_ ("lost to madness"));
  return g_strdup_printf (_ ("%d of %d HP"), member->hp, member->hp_max);
}

RushRecap *
rush_referee_recap (const RushCampaign *campaign)
{
  RushRecap *self =
      rush_recap_new (campaign, &(RushRecapTeller){ tell_milestone, tell_true_state });
  g_autofree char *title = self->title;

  /* Translators: a recap's title, such as Evening 3. */
  self->title = g_strdup_printf (_ ("%s, for the Referee"), title);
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
