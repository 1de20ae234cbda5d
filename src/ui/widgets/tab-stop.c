#include "ui/widgets/tab-stop.h"

#include "ui/widgets/widgets.h"

struct _RushTabStop
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (RushTabStop, rush_tab_stop, ADW_TYPE_BIN)

/* Unlike a GtkListBox, the GtkListView of GTK 4.8 does not hand the keyboard to its selected
 * row. */
static gboolean
focus_selected_row (GtkWidget *widget)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && focus_selected_row (child))
      return TRUE;
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_SELECTED) != 0
         && gtk_widget_grab_focus (widget);
}

static gboolean
rush_tab_stop_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  gboolean onward = direction == GTK_DIR_DOWN || direction == GTK_DIR_RIGHT;

  if (!rush_widget_has_keyboard (widget))
    return focus_selected_row (child) || gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;

  /* In GTK 4.8, a check button takes an arrow key for a click. */
  if (GTK_IS_CHECK_BUTTON (gtk_root_get_focus (gtk_widget_get_root (widget))))
    direction = onward ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD;
  return gtk_widget_child_focus (child, direction);
}

static gboolean
rush_tab_stop_grab_focus (GtkWidget *widget)
{
  return rush_widget_has_keyboard (widget) || rush_tab_stop_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
rush_tab_stop_class_init (RushTabStopClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = rush_tab_stop_focus;
  GTK_WIDGET_CLASS (klass)->grab_focus = rush_tab_stop_grab_focus;
}

static void
rush_tab_stop_init (RushTabStop *self)
{
}
