/* Takes a command's usage apart. command.h gives the notation. */
#pragma once

#include "commands/parser/placeholders.h"

typedef struct
{
  char *text;  /* As in the usage, without brackets or dots */
  GStrv words; /* this|that; else NULL */
  char *key;   /* The key, if it is an option; else NULL */
  const RushPlaceholder *placeholder;
  gboolean optional;
  gboolean repeats;
} RushUsagePart;

typedef struct
{
  GPtrArray *parts;   /* RushUsagePart, owned, including the command's first word if it has one */
  GPtrArray *options; /* RushUsagePart, owned */
  gboolean takes_any_option;
  gboolean takes_text; /* It takes the rest of the line, so "rolled" and "=" are only text */
} RushUsage;

RushUsage *rush_usage_new (const char *usage);
void rush_usage_free (RushUsage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushUsage, rush_usage_free)

/* Returns new choices: the part's fixed words, or its placeholder's list. */
RushChoices *rush_part_list (const RushUsagePart *self, const RushCampaign *campaign,
                             const RushArgs *args);
RushArg *rush_part_read (const RushUsagePart *self, RushChoices *choices, const char *text,
                         gboolean *is_ambiguous, GError **error);
