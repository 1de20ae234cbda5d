#include "ui/widgets/tab-stop.h"

#include "ui/widgets/widgets.h"

struct _RushTabStop
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (RushTabStop, rush_tab_stop, ADW_TYPE_BIN)

static gboolean
rush_tab_stop_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  if (direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD)
    return gtk_widget_child_focus (child, direction);
  return !rush_widget_has_keyboard (widget) && gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD);
}

static void
rush_tab_stop_class_init (RushTabStopClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = rush_tab_stop_focus;
}

static void
rush_tab_stop_init (RushTabStop *self)
{
}
