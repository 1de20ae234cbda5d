/* A stage is a scene set out on the players' screen, in the largest type at which each card
 * fits. A card that does not fit in the smallest flows into columns, and then into pages. */
#pragma once

#include "render/paint.h"

#define RUSH_LEAST_ZOOM (-4)
#define RUSH_MOST_ZOOM 4

typedef struct
{
  int width;
  int height;
  int zoom; /* Steps up or down from the size that fits. It never goes below the smallest */
  gboolean dark;
} RushScreenSetup;

typedef struct RushStage RushStage;

/* Returns a blank stage. Keep it from scene to scene, since it keeps its fonts. */
RushStage *rush_stage_new (const RushScreenSetup *setup);
void rush_stage_free (RushStage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushStage, rush_stage_free)

void rush_stage_set_scene (RushStage *self, const RushScene *scene);

/* A stage has as many pages as its longest card, or 1 if it is blank. The page on show counts
 * from 0. */
guint rush_stage_n_pages (const RushStage *self);
guint rush_stage_page (const RushStage *self);

/* An item is a layout on show, or a patch of colour if it has no layout. */
typedef struct
{
  const RushLayout *layout;
  RushRect rect;
  RushColor color;
} RushStageItem;

/* Returns the stage's own array of RushStageItem, from the back. It lasts until the next
 * scene. */
const GArray *rush_stage_items (const RushStage *self);
