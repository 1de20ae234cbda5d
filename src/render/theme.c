#include "render/theme.h"

/* 0xRRGGBBAA, in the order of RushInk. The first two match data/ui/palettes/. */
static const guint32 palettes[][RUSH_N_INKS] = {
  [RUSH_PALETTE_LIGHT] = { 0xfffcf5ff, 0x2a2118ff, 0x6a5c4bff, 0xa8420bff, 0xcfc2adff, 0x8a64281a,
                           0xf5a62352, 0xa8430f24, 0xb3262bff, 0x5347b8ff },
  [RUSH_PALETTE_DARK] = { 0x2a231dff, 0xefe4d0ff, 0xb0a08aff, 0xf5a25dff, 0x5d5246ff, 0xffe6c012,
                          0xf08a2c4d, 0xf4a26130, 0xf2766dff, 0xa69cf7ff },
  [RUSH_PALETTE_LIGHT_CONTRAST] = { 0xffffffff, 0x000000ff, 0x33302cff, 0x7d2c00ff, 0x6b6258ff,
                                    0x5a3c0a24, 0xffb02e80, 0x7d2c002e, 0xa01810ff, 0x3a30a8ff },
  [RUSH_PALETTE_DARK_CONTRAST] = { 0x0d0b09ff, 0xffffffff, 0xe0d8ccff, 0xffbf80ff, 0x9a8e80ff,
                                   0xffe6c022, 0xff8c1a66, 0xffbf8038, 0xff7d70ff, 0xb8b2ffff },
  [RUSH_PALETTE_PRINT] = { 0xffffffff, 0x000000ff, 0x45403aff, 0x8c3208ff, 0x9a9084ff, 0x6b4e1e1c,
                           0xf5a62352, 0x8c320824, 0xb3262bff, 0x5347b8ff },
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
