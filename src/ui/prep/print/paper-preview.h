/* One page at a time of what would be printed. Pages are packed and drawn on a worker thread. */
#pragma once

#include "render/paper.h"

#include <adwaita.h>

#define RUSH_TYPE_PAPER_PREVIEW (rush_paper_preview_get_type ())
G_DECLARE_FINAL_TYPE (RushPaperPreview, rush_paper_preview, RUSH, PAPER_PREVIEW, AdwBin)

/* It keeps @sections, which must not change any more. */
void rush_paper_preview_show (RushPaperPreview *self, GPtrArray *sections, RushPaperKind kind,
                              RushPaperSize size);

/* Does nothing past either end. */
void rush_paper_preview_turn (RushPaperPreview *self, int pages);
