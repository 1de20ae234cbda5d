/* The paper preview shows one page at a time. Pages are packed and drawn on a worker thread. */
#pragma once

#include "render/paper.h"

#include <adwaita.h>

#define RUSH_TYPE_PAPER_PREVIEW (rush_paper_preview_get_type ())
G_DECLARE_FINAL_TYPE (RushPaperPreview, rush_paper_preview, RUSH, PAPER_PREVIEW, AdwBin)

/* The preview keeps a reference to @sections, which must not change any more. */
void rush_paper_preview_show (RushPaperPreview *self, GPtrArray *sections, RushPaperKind kind,
                              RushPaperSize size);

/* Turns forwards or back by @pages, unless that would go past either end. */
void rush_paper_preview_turn (RushPaperPreview *self, int pages);
