#include "commands/parser/usage.h"

#include <glib/gi18n.h>
#include <string.h>

static void
part_free (gpointer data)
{
  RushUsagePart *part = data;

  g_free (part->text);
  g_strfreev (part->words);
  g_free (part->key);
  g_free (part);
}

static RushUsagePart *
part_new (const char *written)
{
  RushUsagePart *part = g_new0 (RushUsagePart, 1);
  GString *text = g_string_new (written);
  const char *equals;
  const char *value;

  part->optional = g_string_replace (text, "[", "", 1) > 0;
  part->repeats = g_string_replace (text, "…", "", 1) > 0;
  g_string_replace (text, "]", "", 1);
  part->text = g_string_free (text, FALSE);

  equals = strchr (part->text, '=');
  value = equals != NULL ? equals + 1 : part->text;
  part->key = equals != NULL ? g_strndup (part->text, equals - part->text) : NULL;
  if (g_ascii_isupper (*value))
    part->placeholder = rush_placeholder_find (value);
  else
    part->words = g_strsplit (value, "|", -1);
  g_assert (part->placeholder != NULL || part->words != NULL);
  return part;
}

RushUsage *
rush_usage_new (const char *usage)
{
  RushUsage *self = g_new0 (RushUsage, 1);
  g_auto (GStrv) words = g_strsplit (usage, " ", -1);

  self->parts = g_ptr_array_new_with_free_func (part_free);
  self->options = g_ptr_array_new_with_free_func (part_free);
  for (GStrv word = words; *word != NULL; word++)
    {
      RushUsagePart *part;

      if (strstr (*word, "KEY=") != NULL)
        {
          self->takes_any_option = TRUE;
          continue;
        }
      part = part_new (*word);
      g_ptr_array_add (part->key != NULL ? self->options : self->parts, part);
      if (part->key == NULL && part->placeholder != NULL
          && part->placeholder->takes == RUSH_TAKES_TEXT)
        self->takes_text = TRUE;
    }
  return self;
}

void
rush_usage_free (RushUsage *self)
{
  g_ptr_array_unref (self->parts);
  g_ptr_array_unref (self->options);
  g_free (self);
}

RushChoices *
rush_part_list (const RushUsagePart *self, const RushCampaign *campaign, const RushArgs *args)
{
  RushChoices *choices;

  if (self->placeholder != NULL)
    return rush_placeholder_list (self->placeholder, campaign, args);
  choices = rush_choices_new ();
  for (GStrv word = self->words; *word != NULL; word++)
    rush_choices_add (choices, (RushChoice){ *word, *word });
  return choices;
}

RushArg *
rush_part_read (const RushUsagePart *self, RushChoices *choices, const char *text,
                gboolean *is_ambiguous, GError **error)
{
  const RushPlaceholder *placeholder = self->placeholder;
  RushPlaceholder words = { .takes = RUSH_TAKES_CHOICE, .unknown = N_ ("“%s” does not fit here") };
  RushArg *arg;

  if (placeholder == NULL)
    {
      words.name = self->words[0];
      placeholder = &words;
    }
  arg = rush_placeholder_read (placeholder, choices, text, is_ambiguous, error);
  if (arg != NULL && self->key != NULL)
    {
      rush_set_text (&arg->key, self->key);
      arg->is_option = TRUE;
    }
  return arg;
}
