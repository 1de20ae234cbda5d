/* A scene set out on the players' screen, in the largest type at which each card fits. A card that
 * does not fit in the smallest flows into columns, and then into pages. */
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

/* It starts blank. Keep it from scene to scene, since it keeps its fonts. */
RushStage *rush_stage_new (const RushScreenSetup *setup);
void rush_stage_free (RushStage *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RushStage, rush_stage_free)

void rush_stage_set_scene (RushStage *self, const RushScene *scene);

/* Of the card that has the most; 1 for a blank screen. The page on show counts from 0. */
guint rush_stage_n_pages (const RushStage *self);
guint rush_stage_page (const RushStage *self);

/* A layout on show, or with none, a patch of colour. */
typedef struct
{
  const RushLayout *layout;
  RushRect rect;
  RushColor color;
} RushStageItem;

/* Every RushStageItem, from the back. They last until the next scene. */
const GArray *rush_stage_items (const RushStage *self);
