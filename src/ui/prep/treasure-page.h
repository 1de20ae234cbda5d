/* The treasure page rolls a hoard for any experience, shows it, and gives it to an encounter. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"

#define RUSH_TYPE_TREASURE_PAGE (rush_treasure_page_get_type ())
G_DECLARE_FINAL_TYPE (RushTreasurePage, rush_treasure_page, RUSH, TREASURE_PAGE, AdwBin)

GtkWidget *rush_treasure_page_new (RushDocument *document);
