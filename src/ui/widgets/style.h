/* The style is the look of the referee's window: its style sheets, palettes and size of text. */
#pragma once

#include <adwaita.h>

/* Loads every style sheet, and follows the light, dark and high-contrast styles from then on. */
void rush_style_install (void);

/* Returns whether the user has named a theme in GTK_THEME. That theme then decides between light
 * and dark, so the choice of a scheme must not be offered. */
gboolean rush_style_follows_theme (void);

/* The scheme is "system", "light" or "dark". It is remembered, as are the choices below. */
const char *rush_style_get_scheme (void);
void rush_style_set_scheme (const char *name);

/* This is the referee's own choice of high contrast, whatever the desktop asks for. */
gboolean rush_style_get_high_contrast (void);
void rush_style_set_high_contrast (gboolean wanted);

/* Returns whether high contrast is on, by the referee's choice or by the desktop's. */
gboolean rush_style_shows_high_contrast (void);

/* The size of text is a percentage of the desktop's, from 80 to 200. */
int rush_style_get_text_size (void);
void rush_style_set_text_size (int percent);
