#include "campaign/commands/sets.h"

#include <glib/gi18n.h>
#include <string.h>

#include "campaign/commands/parser.h"

const RushCommandSet *const *
rush_command_sets (void)
{
  static const RushCommandSet *const sets[] = {
    &rush_screen_commands,
    &rush_party_commands,
    &rush_career_commands,
    &rush_gear_commands,
    &rush_health_commands,
    &rush_sanity_commands,
    &rush_magic_commands,
    &rush_desecration_commands,
    &rush_clock_commands,
    &rush_exploring_commands,
    &rush_encounter_commands,
    &rush_attack_commands,
    &rush_nerve_commands,
    &rush_spoils_commands,
    &rush_plan_commands,
    &rush_treasure_commands,
    &rush_projector_commands,
    &rush_guise_commands,
    NULL,
  };

  return sets;
}

static gpointer
gather_commands (gpointer unused)
{
  GPtrArray *commands = g_ptr_array_new ();

  for (const RushCommandSet *const *set = rush_command_sets (); *set != NULL; set++)
    for (const RushCommand *command = (*set)->commands; command->usage != NULL; command++)
      g_ptr_array_add (commands, (gpointer) command);
  return commands;
}

const GPtrArray *
rush_commands_list (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, gather_commands, NULL);
}

/* NULL for the one command, a roll of dice, that has no first word. */
static char *
verb_of (const RushCommand *command)
{
  return g_ascii_islower (command->usage[0])
             ? g_strndup (command->usage, strcspn (command->usage, " "))
             : NULL;
}

static GPtrArray *
list_with_verb (const char *verb)
{
  GPtrArray *commands = g_ptr_array_new ();

  RUSH_EACH (RushCommand, command, rush_commands_list ())
    {
      g_autofree char *own = verb_of (command);

      if (g_strcmp0 (own, verb) == 0)
        g_ptr_array_add (commands, command);
    }
  return commands;
}

GPtrArray *
rush_commands_find (const char *word, gboolean may_shorten, GError **error)
{
  g_autoptr (RushChoices) verbs = NULL;
  g_autoptr (GHashTable) seen = NULL;
  const RushChoice *verb;

  /* No command's word has a digit or a sign in it. */
  if (strpbrk (word, "0123456789%(") != NULL)
    return list_with_verb (NULL);

  verbs = rush_choices_new ();
  seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  RUSH_EACH (const RushCommand, command, rush_commands_list ())
    {
      char *own = verb_of (command);

      if (own != NULL && g_hash_table_add (seen, own))
        rush_choices_add (verbs, (RushChoice){ own, .naming = may_shorten ? RUSH_NAMING_ANY
                                                                          : RUSH_NAMING_WHOLE });
    }
  verb = rush_choices_pick (verbs, word, _("There is no command “%s”"), NULL, error);
  return verb != NULL ? list_with_verb (verb->name) : NULL;
}
