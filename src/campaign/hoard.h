/* A treasure as it was rolled. */
#pragma once

#include "rules/record/record.h"

/* A gem or a magic item. */
typedef struct
{
  RushRecord record;
  char *name;
  char *detail; /* The table that a magic item came from, or what it does */
  gboolean is_gem;
  int value; /* Of a gem, in gold */
} RushFind;

typedef struct
{
  RushRecord record;
  int xp;
  int gp;
  int sp;
  int cp;
  GPtrArray *finds;
} RushHoard;

RUSH_DECLARE_RECORD (RushFind, rush_find)
RUSH_DECLARE_RECORD (RushHoard, rush_hoard)
