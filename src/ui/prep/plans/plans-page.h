/* The plans page lists the prepared encounters, beside the editor and the forecast of the chosen
 * one. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"

#define RUSH_TYPE_PLANS_PAGE (rush_plans_page_get_type ())
G_DECLARE_FINAL_TYPE (RushPlansPage, rush_plans_page, RUSH, PLANS_PAGE, AdwBin)

GtkWidget *rush_plans_page_new (RushDocument *document);
