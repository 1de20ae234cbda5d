/* The parser fits a line to a command's usage. */
#pragma once

#include "commands/parser/choices.h"
#include "commands/parser/command.h"

/* A parsed line. Its args point into the campaign that it was parsed against. */
typedef struct
{
  const RushCommand *command;
  RushArgs *args;
  GArray *rolls; /* RushTypedRoll */
} RushParse;

RushParse *rush_parse_new (const RushCampaign *campaign, const char *line, GError **error);
void rush_parse_free (RushParse *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushParse, rush_parse_free)

/* Runs the command, using any dice that the line gave after "rolled". */
gboolean rush_parse_run (const RushParse *self, RushPlay *play, GError **error);

/* Calls @func wherever one of @choices could stand in place of @typed, the end of @line. @before
 * is what comes before that. */
typedef void (*RushCompletionFunc) (const char *before, const char *typed, RushChoices *choices,
                                    gpointer data);
void rush_parse_find_completions (const RushCampaign *campaign, const char *line,
                                  RushCompletionFunc func, gpointer data);

/* Returns the static RushCommand whose first word is @word or, if @may_shorten, is the only one
 * that starts with it. The caller releases the array, and must not change it. */
GPtrArray *rush_commands_find (const char *word, gboolean may_shorten, GError **error);

/* Returns a static array of every RushCommand. */
const GPtrArray *rush_commands_list (void);
