/* What the players are shown. It is saved with the campaign but lives outside undo, so that undo
 * never brings a secret back on screen. */
#pragma once

#include "rules/record/record.h"

typedef struct
{
  RushRecord record;
} RushProjection;

RUSH_DECLARE_RECORD (RushProjection, rush_projection)
