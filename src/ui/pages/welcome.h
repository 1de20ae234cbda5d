/* The welcome is the first thing that a referee sees. It starts the sample party or a new
 * campaign. */
#pragma once

#include <adwaita.h>

#include "storage/document.h"

#define RUSH_TYPE_WELCOME (rush_welcome_get_type ())
G_DECLARE_FINAL_TYPE (RushWelcome, rush_welcome, RUSH, WELCOME, AdwBin)

GtkWidget *rush_welcome_new (RushDocument *document);
