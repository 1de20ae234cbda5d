/* What the command box asks about a line while it is being typed. Nothing here changes anything. */
#pragma once

#include "campaign/campaign.h"

#define RUSH_MAX_LINE 1000000

typedef struct
{
  char *line;   /* The whole line with this completion */
  char *label;  /* The word or name that it adds, or a command's usage */
  char *detail; /* Or NULL */
} RushCompletion;

/* What Enter would do, if @line is a whole command. Otherwise NULL, and @error says why not. */
char *rush_line_preview (const RushCampaign *campaign, const char *line, GError **error);

/* Whether its first word is a command's, so that the reason for a failed preview is worth showing.
 */
gboolean rush_line_has_verb (const char *line);

/* Returns @line with its first word put right, if one typo there is all that keeps it from being a
 * whole command. Otherwise returns NULL. */
char *rush_line_correct (const RushCampaign *campaign, const char *line);

/* Up to @most ways to go on, as RushCompletion. */
GPtrArray *rush_line_complete (const RushCampaign *campaign, const char *line, guint most);

/* Every command, or those that @word names or describes, a line each. */
char *rush_line_help (const char *word, GError **error);
