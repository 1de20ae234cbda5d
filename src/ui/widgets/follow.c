#include "ui/widgets/follow.h"

static void
refresh_if_mapped (GtkWidget *widget)
{
  void (*refresh) (GtkWidget *) = g_object_get_data (G_OBJECT (widget), "refresh");

  if (gtk_widget_get_mapped (widget))
    refresh (widget);
}

void
rush_widget_follow (gpointer widget, RushDocument *document, GCallback refresh)
{
  g_object_set_data (widget, "refresh", refresh);
  g_signal_connect_object (document, "changed", G_CALLBACK (refresh_if_mapped), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect (widget, "map", refresh, NULL);
}
