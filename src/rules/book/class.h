/* These records describe classes and races. docs/game-format.md explains the fields. */
#pragma once

#include "rules/book/entry.h"

typedef struct
{
  RushRecord record;
  char *table;
  char *column;
  char *as;
} RushUses;

typedef struct
{
  RushRecord record;
  char *attribute;
  int least;
} RushNeeds;

typedef struct
{
  RushEntry entry;
  char *short_title;
  GStrv prime;
  int hit_die;
  GStrv alignments;
  GStrv never;
  GStrv weapons;
  GStrv armor;
  GStrv kit;
  GPtrArray *uses;  /* RushUses; at least one in a sealed rulebook */
  GPtrArray *needs; /* RushNeeds */
} RushClass;

typedef struct
{
  RushRecord record;
  char *class_id;
  int level; /* 0 for no limit */
  char *attribute;
  int least;
  gboolean alone;
} RushAllows;

typedef struct
{
  RushRecord record;
  GStrv classes;
} RushCombines;

typedef struct
{
  RushEntry entry;
  GPtrArray *allows;   /* RushAllows */
  GPtrArray *combines; /* RushCombines */
} RushRace;

RUSH_DECLARE_RECORD (RushUses, rush_uses)
RUSH_DECLARE_RECORD (RushNeeds, rush_needs)
RUSH_DECLARE_RECORD (RushClass, rush_class)
RUSH_DECLARE_RECORD (RushAllows, rush_allows)
RUSH_DECLARE_RECORD (RushCombines, rush_combines)
RUSH_DECLARE_RECORD (RushRace, rush_race)
