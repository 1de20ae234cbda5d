/* The look of the referee's window: style sheets, palettes and the size of text. */
#pragma once

#include <adwaita.h>

/* Where data/ui/ is among the resources. */
#define RUSH_UI_PATH "/io/github/rushlight/Rushlight/ui/"

/* Loads every style sheet, and follows the light, dark and high-contrast styles from then on. */
void rush_style_install (void);

/* Whether the user has named a theme in GTK_THEME. It then decides between light and dark, so the
 * choice of a scheme must not be offered. */
gboolean rush_style_follows_theme (void);

/* These choices are remembered. The scheme is "system", "light" or "dark". */
const char *rush_style_get_scheme (void);
void rush_style_set_scheme (const char *name);

/* Whether or not the desktop asks for it. */
gboolean rush_style_get_high_contrast (void);
void rush_style_set_high_contrast (gboolean wanted);

/* By that choice or by the desktop's. */
gboolean rush_style_shows_high_contrast (void);

/* As a percentage of the desktop's size, from 80 to 200. */
int rush_style_get_text_size (void);
void rush_style_set_text_size (int percent);
