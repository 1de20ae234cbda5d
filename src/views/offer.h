/* An offer is something that the rules have to say or suggest now. A widget shows it as a chip, a
 * button or a menu item, and runs its line, without knowing any rule. An array of offers owns
 * them. */
#pragma once

#include "base/record/record.h"

typedef enum
{
  RUSH_TONE_PLAIN,
  RUSH_TONE_GOOD,
  RUSH_TONE_WARNING,
  RUSH_TONE_DANGER,
  RUSH_TONE_MIND,
  RUSH_TONE_MAGIC,
} RushTone;

typedef struct
{
  RushRecord record;
  char *label;
  char *detail;        /* Or NULL */
  char *line;          /* NULL if it only informs, or only holds choices */
  char *address;       /* Of a page that it opens, which a button does after any line; or NULL */
  gboolean unfinished; /* The referee completes the line in the command box */
  gboolean spread;     /* Its choices open as a panel, where theirs are buttons under headings */
  RushTone tone;
  GPtrArray *choices; /* RushOffer */
} RushOffer;

RUSH_DECLARE_RECORD (RushOffer, rush_offer)

/* Adds an offer to @offers, and returns it. A line that ends in a space is unfinished. */
RushOffer *rush_offers_add (GPtrArray *offers, RushTone tone, const char *label, const char *detail,
                            const char *line_format, ...) G_GNUC_PRINTF (5, 6);

/* Adds an offer that only holds choices, and returns its array of them, which the offer owns. */
GPtrArray *rush_offers_add_menu (GPtrArray *offers, const char *label);
void rush_offers_drop_if_empty (GPtrArray *offers, RushOffer *menu);
