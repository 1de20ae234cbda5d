/* The Add Monsters popover puts monsters from a monster picker into the encounter. */
#pragma once

#include <gtk/gtk.h>

#include "storage/document.h"

#define RUSH_TYPE_SPAWN_POPOVER (rush_spawn_popover_get_type ())
G_DECLARE_FINAL_TYPE (RushSpawnPopover, rush_spawn_popover, RUSH, SPAWN_POPOVER, GtkPopover)

/* Gives @button the popover, which is built when it is first opened. */
void rush_spawn_popover_attach (GtkMenuButton *button, RushDocument *document);
