/* The Project button is in the header. While the projector is on it holds a thumbnail, so that the
 * referee sees what the players see whichever panes are hidden. */
#pragma once

#include "ui/play/projection/presenter.h"

#define RUSH_TYPE_PROJECT_BUTTON (rush_project_button_get_type ())
G_DECLARE_FINAL_TYPE (RushProjectButton, rush_project_button, RUSH, PROJECT_BUTTON, GtkBox)

GtkWidget *rush_project_button_new (RushPresenter *presenter);
