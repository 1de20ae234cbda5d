/* A theme gives the colours, typefaces and size that cards are set in. */
#pragma once

#include <glib.h>

/* This is the size of the smallest text on a card, as a fraction of the theme's size. */
#define RUSH_SMALL_TEXT (0.8 / 0.9)

/* This is the size of a card's text in the window, when the desktop's text has its usual size. */
#define RUSH_USUAL_SIZE 13.0

typedef struct
{
  float red;
  float green;
  float blue;
  float alpha;
} RushColor;

typedef enum
{
  RUSH_INK_PAPER,
  RUSH_INK_TEXT,
  RUSH_INK_MUTED,
  RUSH_INK_ACCENT,
  RUSH_INK_RULE,
  RUSH_INK_STRIPE, /* Translucent, as are the next two, so that they can lie over each other */
  RUSH_INK_HIGHLIGHT,
  RUSH_INK_BADGE,
  RUSH_INK_HEALTH,
  RUSH_INK_MIND,
  RUSH_N_INKS,
} RushInk;

typedef enum
{
  RUSH_PALETTE_LIGHT,
  RUSH_PALETTE_DARK,
  RUSH_PALETTE_LIGHT_CONTRAST,
  RUSH_PALETTE_DARK_CONTRAST,
  RUSH_PALETTE_PRINT,
} RushPalette;

typedef struct
{
  RushPalette palette;
  double size;        /* Of body text, in pixels. Every other measure follows from it */
  const char *family; /* Of body text. NULL for the serif of the titles */
  gboolean clickable; /* Marks dice and links */
} RushTheme;

RushColor rush_palette_color (RushPalette palette, RushInk ink);
