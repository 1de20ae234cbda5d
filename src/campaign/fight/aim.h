/* What the referee has in hand during a fight: who is picked, how they attack, and at whom. It is
 * no part of the campaign. It follows the turn by itself, and turns a target into a command line.
 */
#pragma once

#include "campaign/fight/ways.h"
#include "campaign/offer.h"

typedef enum
{
  RUSH_PICK_ONLY,
  RUSH_PICK_TOO,   /* Adds it to those picked, or takes it out */
  RUSH_PICK_UP_TO, /* Adds everyone from the last one picked to it */
} RushPicking;

/* Names the party where a being or a group may be named by id. */
#define RUSH_AIM_PARTY (-1)

typedef struct
{
  /* For the caller to set. */
  int modifier;
  int damage;       /* As a player calls it; 0 to roll */
  gboolean has_d20; /* Real dice were typed, so called damage is not yet a hit */

  /* To read. */
  const RushCampaign *campaign;
  GPtrArray *picked; /* RushBeing */
  GPtrArray *ways;   /* RushWay, if exactly one being that can act is picked; else empty */
  guint way;
  int target; /* The being that the keyboard attacks; or 0 */

  /* Private. */
  GHashTable *ids;
  GHashTable *habits; /* The label of the way that each being last chose */
  gboolean by_hand;
  gboolean gathering;
} RushAim;

RushAim *rush_aim_new (const RushCampaign *campaign);
void rush_aim_free (RushAim *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushAim, rush_aim_free)

/* Moves on to the campaign as it is now. A pick made by hand lasts until they act or the turn ends;
 * otherwise the pick is the first whose turn it is, with its group if they act together. */
void rush_aim_follow (RushAim *self, const RushCampaign *campaign);

/* @id is a being's, a group's or RUSH_AIM_PARTY. */
void rush_aim_pick (RushAim *self, int id, RushPicking how);
gboolean rush_aim_has_picked (const RushAim *self, int id);
void rush_aim_choose_way (RushAim *self, guint way);

/* These go forwards or back by @step, and wrap around. */
void rush_aim_step_pick (RushAim *self, int step);
void rush_aim_step_target (RushAim *self, int step);

/* The picked as words of a command line, and as the referee reads them. NULL if no one is. */
char *rush_aim_who (const RushAim *self);
char *rush_aim_title (const RushAim *self);

/* The attack of the picked on a being or a group, or with @id 0 on foes at random, labelled with
 * its chance. Its tone is plain for an attack on their own side, and a warning for one that
 * cannot harm. NULL if they cannot make it. */
RushOffer *rush_aim_attack (const RushAim *self, int id);
