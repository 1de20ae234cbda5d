/* The affect popover hurts, heals, edits or puts conditions on the creatures that are picked. */
#pragma once

#include <gtk/gtk.h>

#include "views/fight/fight-selection.h"

#define RUSH_TYPE_AFFECT_POPOVER (rush_affect_popover_get_type ())
G_DECLARE_FINAL_TYPE (RushAffectPopover, rush_affect_popover, RUSH, AFFECT_POPOVER, GtkPopover)

/* Fills the form in. @selection must have someone picked for as long as the popover is open. */
void rush_affect_popover_prepare (RushAffectPopover *self, const RushFightSelection *selection);
