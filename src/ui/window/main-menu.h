#pragma once

#include "ui/window/window.h"

/* Gives @window the actions for its appearance and About, and @button its menu when first used. */
void rush_main_menu_install (RushWindow *window, GtkMenuButton *button);
