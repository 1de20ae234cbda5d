/* These are the window's actions on files: open, save, copy and restore. */
#pragma once

#include "ui/window/window.h"

void rush_window_add_file_actions (RushWindow *self);

/* Saves. If that fails, or the campaign had to go elsewhere, tells the referee and returns
 * FALSE. */
gboolean rush_window_may_close (RushWindow *self);
