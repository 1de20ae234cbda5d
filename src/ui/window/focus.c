#include "ui/window/focus.h"

static gboolean
offer_focus (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_grab_focus (widget)
         && gtk_widget_get_mapped (gtk_root_get_focus (gtk_widget_get_root (widget)));
}

/* GTK 4.8 would wait for the next frame, leak the widget if its parent went too by then, and send
 * the focus of one that was removed to the main menu. */
static void
on_focus_unmapped (GtkWidget *home, GtkWidget *widget)
{
  while (widget != NULL && !offer_focus (widget))
    widget = gtk_widget_get_parent (widget);
  if (widget == NULL)
    offer_focus (home);
}

static gboolean
rescue_focus (gpointer home)
{
  GtkRoot *root = gtk_widget_get_root (home);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && !gtk_widget_get_mapped (focus))
    on_focus_unmapped (home, focus);
  return G_SOURCE_REMOVE;
}

/* GTK 4.8 can put the focus where nothing shows, such as in a menu that closed from a submenu. That
 * widget may be about to show, so it has until just before the next key. */
static void
on_focus_moved (GtkWidget *home, GParamSpec *pspec, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && !gtk_widget_get_mapped (focus))
    g_idle_add_full (G_PRIORITY_HIGH, rescue_focus, g_object_ref (home), g_object_unref);
}

/* In GTK 4.8, a viewport takes a popover for part of its content, and scrolls away from what that
 * points at. A viewport that stops following the focus and starts again misses this move. */
static void
hold_viewports (GtkWindow *window)
{
  GtkWidget *widget = gtk_window_get_focus (window);

  while (widget != NULL && !GTK_IS_POPOVER (widget))
    widget = gtk_widget_get_parent (widget);
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (GTK_IS_VIEWPORT (widget) && gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (widget)))
      {
        gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (widget), FALSE);
        gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (widget), TRUE);
      }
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
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (hold_viewports), NULL);
}
