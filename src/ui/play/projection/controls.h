/* The controls are the Project button's popover. They choose what to show, how, and where. */
#pragma once

#include "ui/play/projection/presenter.h"

#define RUSH_TYPE_CONTROLS (rush_controls_get_type ())
G_DECLARE_FINAL_TYPE (RushControls, rush_controls, RUSH, CONTROLS, GtkPopover)

GtkWidget *rush_controls_new (RushPresenter *presenter);
