#include "ui/window/focus.h"

static gboolean
offer_focus (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_grab_focus (widget)
         && gtk_widget_get_mapped (gtk_root_get_focus (gtk_widget_get_root (widget)));
}

/* GTK would wait for the next frame, leak the widget if its parent went too by then, and send the
 * focus of one that was removed to the main menu. */
static void
on_focus_unmapped (GtkWidget *home, GtkWidget *widget)
{
  while (widget != NULL && !offer_focus (widget))
    widget = gtk_widget_get_parent (widget);
  if (widget == NULL)
    offer_focus (home);
}

static gboolean
is_put_away (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return (GTK_IS_POPOVER_MENU (widget) && !gtk_widget_get_visible (widget))
         || (GTK_IS_STACK (parent) && gtk_stack_get_visible_child (GTK_STACK (parent)) != widget
             && gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER_MENU) == NULL);
}

/* GTK can put the focus where nothing shows: in a menu that closed from a submenu, or in what last
 * had it on a stack's page, though that is on another tab by now. */
static void
on_focus_moved (GtkWidget *home, GParamSpec *pspec, GtkWindow *window)
{
  GtkWidget *widget = gtk_window_get_focus (window);

  while (widget != NULL && !is_put_away (widget))
    widget = gtk_widget_get_parent (widget);
  if (widget != NULL)
    gtk_widget_grab_focus (home);
}

void
rush_focus_keep_in_sight (GtkWindow *window, GtkWidget *home)
{
  GSignalGroup *focus = g_signal_group_new (GTK_TYPE_WIDGET);

  g_signal_group_connect_object (focus, "unmap", G_CALLBACK (on_focus_unmapped), home,
                                 G_CONNECT_SWAPPED);
  g_object_bind_property (window, "focus-widget", focus, "target", G_BINDING_SYNC_CREATE);
  g_object_set_data_full (G_OBJECT (window), "focus-signals", focus, g_object_unref);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), home,
                           G_CONNECT_SWAPPED);
}
