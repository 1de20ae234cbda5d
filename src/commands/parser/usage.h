/* A command's usage, taken apart. command.h gives the notation. */
#pragma once

#include "commands/parser/placeholders.h"

typedef struct
{
  char *text;  /* As in the usage, without brackets or dots */
  GStrv words; /* this|that; else NULL */
  char *key;   /* Of an option */
  const RushPlaceholder *placeholder;
  gboolean optional;
  gboolean repeats;
} RushPart;

typedef struct
{
  GPtrArray *parts; /* Its first word too, if it has one */
  GPtrArray *options;
  gboolean takes_any_option;
  gboolean takes_text; /* So "rolled" and "=" are only text */
} RushUsage;

RushUsage *rush_usage_new (const char *usage);
void rush_usage_free (RushUsage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushUsage, rush_usage_free)

/* Its words, or its placeholder's list. */
RushChoices *rush_part_list (const RushPart *self, const RushCampaign *campaign,
                             const RushArgs *args);
RushArg *rush_part_read (const RushPart *self, RushChoices *choices, const char *text,
                         gboolean *is_ambiguous, GError **error);
