#include "ui/application.h"

#include "ui/style.h"
#include "ui/window/window.h"

struct _RushApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (RushApplication, rush_application, ADW_TYPE_APPLICATION)

static void
rush_application_activate (GApplication *application)
{
  rush_style_install ();
  gtk_window_present (g_object_new (RUSH_TYPE_WINDOW, "application", application, NULL));
}

static void
rush_application_class_init (RushApplicationClass *klass)
{
  G_APPLICATION_CLASS (klass)->activate = rush_application_activate;
}

static void
rush_application_init (RushApplication *self)
{
}

RushApplication *
rush_application_new (void)
{
  return g_object_new (RUSH_TYPE_APPLICATION, "application-id", RUSH_APP_ID, NULL);
}
