/* A recap is the story of an evening: its milestones by day, and then the party as it stands. */
#pragma once

#include "campaign/campaign.h"

typedef struct
{
  char *title;
  GPtrArray *lines; /* Plain text */
} RushRecapPart;

typedef struct
{
  char *title;
  char *span;       /* "Day 1 06:00 to Day 3 14:20" */
  GPtrArray *parts; /* RushRecapPart */
} RushRecap;

/* A teller decides what a recap tells its reader. */
typedef struct
{
  /* Returns the line for @entry, which keeps owning it, or NULL to leave it out. */
  const char *(*tell_entry) (const RushLogEntry *entry);

  /* Returns how @member fares, such as "9/11 HP", or NULL to say nothing. The caller frees it. */
  char *(*tell_member) (const RushCampaign *campaign, const RushCreature *member);
} RushRecapTeller;

/* Returns a new recap of the last evening, or of the whole log if none was started. */
RushRecap *rush_recap_new (const RushCampaign *campaign, const RushRecapTeller *teller);

/* This recap has every milestone, even secrets. views/players/recap.h has the players' one. */
RushRecap *rush_referee_recap (const RushCampaign *campaign);
void rush_recap_free (RushRecap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushRecap, rush_recap_free)

/* Returns the recap as Markdown. The caller frees the text. */
char *rush_recap_to_markdown (const RushRecap *self);
