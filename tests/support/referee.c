#include "referee.h"

#include "storage/library.h"
#include "views/party/sheet.h"

Referee *
referee_new (const char *game_id, const char *preset_id, const char *script)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RushRulebook) book = rush_library_load (game_id, &error);
  g_autoptr (RushCampaign) campaign = NULL;
  Referee *self;

  g_assert_no_error (error);
  campaign = rush_campaign_new (book, preset_id, &error);
  g_assert_no_error (error);
  self = rush_history_new (campaign, 1);
  referee_says (self, script);
  return self;
}

Referee *
referee_house (const char *script)
{
  return referee_new ("white-box", "house", script);
}

Referee *
referee_book (const char *script)
{
  return referee_new ("white-box", "book", script);
}

const char *
referee_says (Referee *self, const char *script)
{
  static GString *said;
  g_auto (GStrv) lines = g_strsplit (script, "; ", -1);

  said = said != NULL ? g_string_truncate (said, 0) : g_string_new (NULL);
  for (GStrv line = lines; *line != NULL; line++)
    {
      g_autoptr (GError) error = NULL;
      g_auto (RushReply) reply = { 0 };

      if (!rush_history_run (self, *line, &reply, &error))
        g_prefix_error (&error, "%s: ", *line);
      g_assert_no_error (error);
      g_string_append_printf (said, "%s\n", reply.text);
    }
  return said->str;
}

void
referee_is_refused (Referee *self, const char *line, const char *complaint)
{
  const RushCampaign *before = rush_history_current (self);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (rush_history_run (self, line, NULL, &error) ? line : "refused", ==, "refused");
  assert_holds (error->message, complaint);
  g_assert_true (rush_history_current (self) == before);
}

const RushCampaign *
referee_campaign (const Referee *self)
{
  return rush_history_current (self);
}

const RushRules *
referee_rules (const Referee *self)
{
  return &rush_history_current (self)->rules;
}

RushCreature *
referee_creature (const Referee *self, const char *name)
{
  g_autoptr (GPtrArray) creatures = rush_campaign_list_creatures (referee_campaign (self));

  RUSH_EACH (RushCreature, creature, creatures)
    if (g_str_equal (creature->name, name))
      return creature;
  g_error ("No one is called %s", name);
}

gboolean
referee_sees_condition (const Referee *self, const char *name, const char *condition_id)
{
  return rush_creature_find_condition (referee_creature (self, name), condition_id) != NULL;
}

const char *
referee_warnings (const Referee *self, const char *name)
{
  static char *text;
  g_autoptr (RushSheet) sheet =
      rush_sheet_new (referee_campaign (self), referee_creature (self, name));

  g_free (text);
  text = rush_restriction_warnings_to_string (sheet->warnings);
  return text;
}

const char *
referee_sheet (const Referee *self, const char *name)
{
  static GString *text;
  g_autoptr (RushSheet) sheet =
      rush_sheet_new (referee_campaign (self), referee_creature (self, name));

  text = text != NULL ? text : g_string_new (NULL);
  g_string_printf (text, "%s\n%s\n", sheet->name, sheet->summary);
  RUSH_EACH (const RushOffer, warning, sheet->warnings)
    g_string_append_printf (text, "%s\n", warning->label);
  RUSH_EACH (const RushSheetPart, part, sheet->parts)
    {
      g_string_append_printf (text, "%s\n", part->title);
      RUSH_EACH (const RushSheetLine, line, part->lines)
        {
          g_string_append (text, line->label);
          if (line->value != NULL)
            g_string_append_printf (text, ": %s", line->value);
          if (line->breakdown != NULL)
            g_string_append_printf (text, line->value != NULL ? "  (%s)" : ": %s", line->breakdown);
          g_string_append_c (text, '\n');
        }
    }
  return text->str;
}
