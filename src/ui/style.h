/* The look of the referee's window: style sheets, palettes and the size of text. */
#pragma once

#include <adwaita.h>

/* Where data/ui/ is among the resources. */
#define RUSH_UI_PATH "/io/github/rushlight/Rushlight/ui/"

/* Loads every style sheet, and follows the light, dark and high-contrast styles from then on. */
void rush_style_install (void);

/* As a percentage of the desktop's size. */
void rush_style_set_text_size (int percent);
