/* An evening of play, and its recap. */
#pragma once

#include "campaign/play.h"

/* Either renews Kismet. Starting one ends any that is still running. */
void rush_play_start_evening (RushPlay *play);
gboolean rush_play_end_evening (RushPlay *play, GError **error);

typedef struct
{
  char *title;
  GPtrArray *lines; /* Plain text */
} RushRecapPart;

typedef struct
{
  char *title;
  char *span; /* "Day 1 06:00 to Day 3 14:20" */
  GPtrArray *parts;
} RushRecap;

/* The milestones of the last evening by day, or of the whole log if none was started, and then the
 * party as it stands. It holds the referee's secrets. */
RushRecap *rush_recap_new (const RushCampaign *campaign);
void rush_recap_free (RushRecap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushRecap, rush_recap_free)

char *rush_recap_to_markdown (const RushRecap *self);
