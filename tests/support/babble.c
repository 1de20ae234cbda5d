#include "babble.h"

#include "base/quote.h"
#include "commands/parser/parser.h"
#include "commands/parser/usage.h"

#define PICK(random, array) (array)[g_rand_int_range (random, 0, G_N_ELEMENTS (array))]

static gpointer
pick (GRand *random, const GPtrArray *array)
{
  return g_ptr_array_index (array, g_rand_int_range (random, 0, (int) array->len));
}

static char *
babble_part (const RushUsagePart *part, const RushCampaign *campaign, RushArgs *args, GRand *random)
{
  static const char *const numbers[] = { "1", "1", "2", "3", "7" };
  static const char *const dice[] = { "1d6", "2d4+1", "d20" };
  static const char *const words[] = { "Ash", "\"<b>&amp;\"", "Éowyn", "\"50% off\"", "\"a]]>b\"" };
  g_autoptr (RushChoices) choices = rush_part_list (part, campaign, args);
  g_autoptr (GPtrArray) all = choices != NULL ? rush_choices_narrow (choices, "") : NULL;
  RushTakes takes = part->placeholder != NULL ? part->placeholder->takes : RUSH_TAKES_CHOICE;

  if (all != NULL && all->len > 0)
    {
      const RushChoice *choice = pick (random, all);
      const char *text = choice->id != NULL && (*choice->name == '\0' || g_rand_boolean (random))
                             ? choice->id
                             : choice->name;
      RushArg *arg = rush_part_read (part, choices, text, NULL, NULL);

      /* Later lists may depend on it. */
      if (arg != NULL)
        g_ptr_array_add (args, arg);
      return part->words != NULL ? g_strdup (text) : rush_quote_word (text);
    }
  if (takes == RUSH_TAKES_ROLL || (takes == RUSH_TAKES_DICE && g_rand_boolean (random)))
    return g_strdup (PICK (random, dice));
  if (takes == RUSH_TAKES_WORDS || takes == RUSH_TAKES_TEXT)
    return g_strdup (PICK (random, words));
  return g_strdup (PICK (random, numbers));
}

static const RushCommand *
pick_command (GRand *random)
{
  /* These keep a fight going, which most of the others need. */
  static const char *const often[] = { "spawn", "attack", "assault", "next", "cast", "raise" };
  g_autoptr (GPtrArray) commands = g_rand_int_range (random, 0, 4) == 0
                                       ? rush_commands_find (PICK (random, often), FALSE, NULL)
                                       : NULL;

  return pick (random, commands != NULL ? commands : rush_commands_list ());
}

char *
babble_line (const RushCampaign *campaign, GRand *random)
{
  static const char *const edits[] = { "level=3",  "hp=9",          "wis=5", "xp=9000",
                                       "sanity=2", "weapon=dagger", "aac=15" };
  g_autoptr (RushUsage) usage = rush_usage_new (pick_command (random)->usage);
  g_autoptr (GPtrArray) args = g_ptr_array_new_with_free_func ((GDestroyNotify) rush_arg_free);
  GString *line = g_string_new (NULL);

  RUSH_EACH (const RushUsagePart, part, usage->parts)
    if (!part->optional || g_rand_int_range (random, 0, 3) > 0)
      {
        g_autofree char *text = babble_part (part, campaign, args, random);

        g_string_append_printf (line, "%s%s", line->len > 0 ? " " : "", text);
      }
  RUSH_EACH (const RushUsagePart, option, usage->options)
    if (g_rand_int_range (random, 0, 5) == 0)
      {
        g_autofree char *text = babble_part (option, campaign, args, random);

        g_string_append_printf (line, " %s=%s", option->key, text);
      }
  if (usage->takes_any_option)
    g_string_append_printf (line, " %s", PICK (random, edits));
  if (g_rand_int_range (random, 0, 10) == 0)
    g_string_append_printf (line, " rolled %d", g_rand_int_range (random, 1, 21));
  return g_string_free (line, FALSE);
}
