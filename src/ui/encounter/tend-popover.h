/* Damage, conditions and edits by hand for those who are picked. */
#pragma once

#include <gtk/gtk.h>

#include "campaign/fight/aim.h"

#define RUSH_TYPE_TEND_POPOVER (rush_tend_popover_get_type ())
G_DECLARE_FINAL_TYPE (RushTendPopover, rush_tend_popover, RUSH, TEND_POPOVER, GtkPopover)

/* Fills the forms in. Someone must be picked, for as long as it is open. */
void rush_tend_popover_prepare (RushTendPopover *self, const RushAim *aim);
