#include "ui/window/window.h"

#include "ui/style.h"

struct _RushWindow
{
  AdwApplicationWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (RushWindow, rush_window, ADW_TYPE_APPLICATION_WINDOW)

static void
rush_window_class_init (RushWindowClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), RUSH_UI_PATH "window.ui");
}

static void
rush_window_init (RushWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
