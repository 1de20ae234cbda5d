/* The monsters in play, and how far the fight has got. */
#pragma once

#include "rules/creature/creature.h"

#define RUSH_MAX_MONSTERS 2000
#define RUSH_MAX_SIGHTINGS 20

typedef enum
{
  RUSH_SIDE_NONE,
  RUSH_SIDE_PARTY,
  RUSH_SIDE_FOES,
} RushSide;

/* So many of a monster, or of a class at a level, not yet in play. */
typedef struct
{
  RushRecord record;
  char *name;
  char *monster;
  char *class_id;
  int level;
  int count;
  int hit_dice; /* Which size of a monster that has several; 0 for any */
  int hp;       /* 0 to roll */
  int age;      /* A roll on its table of ages; 0 to roll for each */
  int behind;   /* Of a sighting: how many newer ones are to be met or evaded first */
} RushFoeGroup;

/* Monsters of one sort, who attack together and share their morale. */
typedef struct
{
  RushRecord record;
  int id;
  char *name;
  int last_number;
  int morale_checks; /* How many of the two occasions for a check have been met */
  gboolean faced;    /* The stress check for a horror has been made or waved away */
} RushGroup;

/* Damage done this round, and what it caused, so that a hit can be traded for an effect. */
typedef struct
{
  RushRecord record;
  int attacker; /* 0 for damage that no attack did, which cannot be traded */
  int target;
  int damage;
  gboolean critical;
  gboolean killed;
  gboolean slain_outright; /* By poison or draining, whatever its hit points */
  gboolean unbound;
  char *fed; /* The name of the weapon that this kill made stronger */
  char *lost_spell;
  GStrv conditions;
  int drained;
  int drained_hp;       /* What the drained levels took with them, which is not damage */
  GPtrArray *forgotten; /* RushHeldSpell: likewise */
} RushHit;

/* Treasure that no monster guards, put aside while the party deals with another encounter. */
typedef struct
{
  RushRecord record;
  char *title;
  char *notes;
  double gold;
  char *treasure;
} RushLoot;

typedef struct
{
  RushRecord record;
  char *title;
  char *notes;
  GPtrArray *sighted; /* RushFoeGroup: rolled on a table and not yet met, the newest first */
  GPtrArray *groups;
  GPtrArray *monsters;
  char *reaction;
  gboolean surprise_rolled;
  RushSide surprised;
  int round;        /* 0 until the fight begins */
  int mass_minutes; /* How long this round is, if units make it one of mass combat; else 0 */
  int phase;        /* From 0, among the phases of the sequence in which everyone acts */
  int turn;         /* Whose turn it is, as play/fight/order.h ranks them */
  int party_initiative;
  int foe_initiative;
  GPtrArray *hits;
  double gold; /* Treasure to be shared out at the end */
  char *treasure;
  GPtrArray *loot; /* RushLoot: the last comes back when this encounter ends */
} RushEncounter;

RUSH_DECLARE_RECORD (RushFoeGroup, rush_foe_group)
RUSH_DECLARE_RECORD (RushGroup, rush_group)
RUSH_DECLARE_RECORD (RushHit, rush_hit)
RUSH_DECLARE_RECORD (RushLoot, rush_loot)
RUSH_DECLARE_RECORD (RushEncounter, rush_encounter)

RushGroup *rush_encounter_find_group (const RushEncounter *self, int id);

/* Whether it holds any foe, dead or alive. Servitors alone make no encounter. */
gboolean rush_encounter_is_on (const RushEncounter *self);

/* Whether there is anything to end: a fight, or a name, treasure or experience without one. */
gboolean rush_encounter_is_open (const RushEncounter *self);

/* After this, no hit on @target can be traded. */
void rush_encounter_forget_hits (RushEncounter *self, const RushCreature *target);

/* Whether @group fights on the party's side. */
gboolean rush_encounter_is_friendly (const RushEncounter *self, const RushGroup *group);
