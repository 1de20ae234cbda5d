/* A popover of offers under headings, with a place to type a value. It closes as soon as one of
 * them has changed the campaign. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/offer.h"
#include "storage/document.h"

typedef struct
{
  const char *title;
  int sheet_of;            /* The being whose sheet it links to, or 0 */
  const char *prompt;      /* What is typed */
  const char *typed;       /* Or NULL */
  const GPtrArray *verbs;  /* Offers whose lines the typed value completes; Enter takes the first */
  const GPtrArray *groups; /* Offers as headings, with their choices as buttons */
} RushOfferMenu;

#define RUSH_TYPE_OFFER_POPOVER (rush_offer_popover_get_type ())
G_DECLARE_FINAL_TYPE (RushOfferPopover, rush_offer_popover, RUSH, OFFER_POPOVER, GtkPopover)

/* It becomes a child of @parent. Without @own_dice it uses the real dice that serve @parent. */
RushOfferPopover *rush_offer_popover_new (RushDocument *document, GtkWidget *parent,
                                          gboolean own_dice);

void rush_offer_popover_open (RushOfferPopover *self, GtkWidget *anchor, const RushOfferMenu *menu);
