/* A hoard is a treasure as it was rolled. */
#pragma once

#include "base/record/record.h"

/* A treasure item is a gem or a magic item. */
typedef struct
{
  RushRecord record;
  char *name;
  char *detail; /* The table that a magic item came from, or what it does */
  gboolean is_gem;
  int value; /* A gem's worth in gold */
} RushTreasureItem;

typedef struct
{
  RushRecord record;
  int xp;
  int gp;
  int sp;
  int cp;
  GPtrArray *items; /* RushTreasureItem */
} RushHoard;

RUSH_DECLARE_RECORD (RushTreasureItem, rush_treasure_item)
RUSH_DECLARE_RECORD (RushHoard, rush_hoard)
