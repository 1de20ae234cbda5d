/* The preview shows in small what the players see, beside the buttons that are wanted in play. */
#pragma once

#include <adwaita.h>

#include "ui/play/projection/presenter.h"

#define RUSH_TYPE_PREVIEW (rush_preview_get_type ())
G_DECLARE_FINAL_TYPE (RushPreview, rush_preview, RUSH, PREVIEW, GtkBox)

/* Keeps a preview in @slot while the projector is on. */
void rush_preview_install (AdwBin *slot, RushPresenter *presenter);
