#include "first-frame.h"

#include <time.h>

static void
on_painted (void)
{
  g_autofree char *status = NULL;
  gint64 now = g_get_monotonic_time ();

  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  g_print ("%" G_GINT64_FORMAT " %ld %ld\n", now, (long) clock (),
           strtol (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL, 10));
  _exit (EXIT_SUCCESS);
}

static void
on_realized (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", on_painted, NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realized), NULL);
}

int
first_frame_run (GtkApplication *application, int argc, char **argv)
{
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
