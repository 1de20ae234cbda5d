/* The dice box rolls any dice, and plots their exact odds as they are typed. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

#define RUSH_TYPE_DICE_BOX (rush_dice_box_get_type ())
G_DECLARE_FINAL_TYPE (RushDiceBox, rush_dice_box, RUSH, DICE_BOX, GtkPopover)

GtkWidget *rush_dice_box_new (RushDocument *document);
