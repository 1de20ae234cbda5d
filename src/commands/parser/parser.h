/* Fits a line to a command's usage. */
#pragma once

#include "commands/parser/choices.h"
#include "commands/parser/command.h"

/* Its args point into the campaign that it was parsed against. */
typedef struct
{
  const RushCommand *command;
  RushArgs *args;
  GArray *rolls; /* RushTypedRoll */
} RushParse;

RushParse *rush_parse_new (const RushCampaign *campaign, const char *line, GError **error);
void rush_parse_free (RushParse *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushParse, rush_parse_free)

/* Runs the command with the line's real dice. */
gboolean rush_parse_run (const RushParse *self, RushPlay *play, GError **error);

/* Calls @func wherever one of @choices could stand in place of @typed, the end of @line. @before
 * is what comes before that. */
typedef void (*RushOpeningFunc) (const char *before, const char *typed, RushChoices *choices,
                                 gpointer data);
void rush_parse_find_openings (const RushCampaign *campaign, const char *line, RushOpeningFunc func,
                               gpointer data);

/* The commands that @word begins: those whose first word it is or, if @may_shorten and it is the
 * start of only one, that word's. The list does not own them. */
GPtrArray *rush_commands_find (const char *word, gboolean may_shorten, GError **error);

/* Every command. The list is static. */
const GPtrArray *rush_commands_list (void);
