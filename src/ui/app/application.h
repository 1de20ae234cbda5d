/* The application opens the last campaign, or the one named, in the referee's window. It saves the
 * campaign when it is told to end. */
#pragma once

#include <adwaita.h>

#define RUSH_TYPE_APPLICATION (rush_application_get_type ())
G_DECLARE_FINAL_TYPE (RushApplication, rush_application, RUSH, APPLICATION, AdwApplication)

RushApplication *rush_application_new (void);
