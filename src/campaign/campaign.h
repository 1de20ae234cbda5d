/* Party, encounter, clock and log as one plain value. Only a command edits one, and only its own
 * copy: a campaign that anyone else can see never changes, and may be read from any thread. */
#pragma once

#include "campaign/encounter.h"
#include "campaign/hoard.h"
#include "campaign/log.h"
#include "campaign/projection.h"

#define RUSH_MAX_PARTY 200
#define RUSH_MAX_TIMERS 500

typedef enum
{
  RUSH_PLACE_NONE,
  RUSH_PLACE_TOWN,
  RUSH_PLACE_DUNGEON,
  RUSH_PLACE_WILDERNESS,
} RushPlace;

typedef enum
{
  RUSH_TIMER_OWN,
  RUSH_TIMER_LIGHT,
  RUSH_TIMER_SPELL,
  RUSH_TIMER_RETURN, /* A dissolved monster */
} RushTimerKind;

typedef struct
{
  RushRecord record;
  int id;
  RushTimerKind kind;
  char *name;
  int ends_at;

  /* Of a light. */
  char *item;
  int bearer; /* 0 for no one */
  int left;   /* Minutes, while it is put out */
} RushTimer;

/* An encounter prepared for later. */
typedef struct
{
  RushRecord record;
  int id;
  char *name;
  char *notes;
  GPtrArray *foe_groups;
  double gold;
  char *treasure;
} RushPlan;

typedef struct
{
  RushRecord record;
  char *id; /* It stays the same wherever the file goes */
  char *game;
  RushRules rules; /* Its settings are a field, and its book is not */
  int next_id;     /* No id is ever used twice */

  int time; /* Minutes since the midnight before day 1 */
  RushPlace place;
  int depth;
  char *terrain;
  int arrived_at;
  gboolean astray;
  GPtrArray *timers;
  GPtrArray *doused; /* RushTimer: lights put out with time left */

  GPtrArray *party; /* RushCreature, in marching order */
  double purse;
  RushEncounter *encounter;
  GPtrArray *plans; /* RushPlan. Copies share them, so edit one through rush_campaign_edit_plan() */
  RushHoard *hoard; /* The last one rolled; or NULL */

  int evening; /* How many have been started */
  gboolean playing;
  int evening_from; /* The last one's stretch of the log */
  int evening_to;
  char *notes;
  GStrv pins; /* Such as "table/morale" */
  RushProjection *projection;

  RushLogEntry *log; /* Not a field. NULL while it is empty */
} RushCampaign;

RUSH_DECLARE_RECORD (RushTimer, rush_timer)
RUSH_DECLARE_RECORD (RushPlan, rush_plan)
RUSH_DECLARE_RECORD (RushCampaign, rush_campaign)

/* A NULL @preset_id is the first preset. */
RushCampaign *rush_campaign_new (RushRulebook *book, const char *preset_id, GError **error);

/* Makes a campaign that was just read ready for play, with the rulebook of its game. Fails if it
 * contradicts itself, as when two creatures have one id. */
gboolean rush_campaign_open (RushCampaign *self, RushRulebook *book, GError **error);

/* A copy to edit, with the same rulebook and log. */
RushCampaign *rush_campaign_copy (const RushCampaign *self);

/* Readies a version from another time to take the place of @now. It gets the referee's present
 * choices of what to tell, an empty screen, and no revealed monsters, since what it showed may have
 * been hidden since and its ids may mean other monsters. */
void rush_campaign_conceal (RushCampaign *self, const RushCampaign *now);

int rush_campaign_take_id (RushCampaign *self);

/* In the party or the encounter; NULL if there is none. */
RushCreature *rush_campaign_find_creature (const RushCampaign *self, int id);

/* These lists do not own their creatures. The first is whom "party" names: those who are not away.
 * The second is the whole party and then the monsters. */
GPtrArray *rush_campaign_list_present (const RushCampaign *self);
GPtrArray *rush_campaign_list_creatures (const RushCampaign *self);
