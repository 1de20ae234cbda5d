#pragma once

#include <adwaita.h>

#define RUSH_TYPE_APPLICATION (rush_application_get_type ())
G_DECLARE_FINAL_TYPE (RushApplication, rush_application, RUSH, APPLICATION, AdwApplication)

RushApplication *rush_application_new (void);
