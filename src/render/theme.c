#include "render/theme.h"

/* 0xRRGGBBAA, in the order of RushInk. */
static const guint32 palettes[][RUSH_N_INKS] = {
  [RUSH_PALETTE_LIGHT] = { 0xfffdf8ff, 0x2b2420ff, 0x6f6256ff, 0xa8430fff, 0xcfc2adff, 0x8a64281a,
                           0xf5a62352, 0xa8430f24, 0xb8322aff, 0x5a52b8ff },
  [RUSH_PALETTE_DARK] = { 0x2a2521ff, 0xeee5d6ff, 0xb3a694ff, 0xf4a261ff, 0x5d5246ff, 0xffe6c012,
                          0xf08a2c4d, 0xf4a26130, 0xe8685cff, 0x9d96f0ff },
  [RUSH_PALETTE_LIGHT_CONTRAST] = { 0xffffffff, 0x000000ff, 0x33302cff, 0x7d2c00ff, 0x6b6258ff,
                                    0x5a3c0a24, 0xffb02e80, 0x7d2c002e, 0xa01810ff, 0x3a30a8ff },
  [RUSH_PALETTE_DARK_CONTRAST] = { 0x0d0b09ff, 0xffffffff, 0xe0d8ccff, 0xffbf80ff, 0x9a8e80ff,
                                   0xffe6c022, 0xff8c1a66, 0xffbf8038, 0xff7d70ff, 0xb8b2ffff },
  [RUSH_PALETTE_PRINT] = { 0xffffffff, 0x000000ff, 0x45403aff, 0x8c3208ff, 0x9a9084ff, 0x6b4e1e1c,
                           0xf5a62352, 0x8c320824, 0xb8322aff, 0x5a52b8ff },
};

static float
channel (guint32 rgba, int shift)
{
  return (float) ((rgba >> shift) & 0xff) / 255;
}

RushColor
rush_palette_color (RushPalette palette, RushInk ink)
{
  guint32 rgba = palettes[palette][ink];

  return (RushColor){ channel (rgba, 24), channel (rgba, 16), channel (rgba, 8),
                      channel (rgba, 0) };
}
