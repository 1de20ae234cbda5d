/* The least that a libadwaita program does: a window with a header bar. */
#include <adwaita.h>

#include "first-frame.h"

static void
on_activate (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", box, "default-width", 1366, "default-height", 768,
                                    NULL));
}

int
main (int argc, char **argv)
{
  AdwApplication *application =
      adw_application_new (RUSH_APP_ID ".Bare", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return first_frame_run (GTK_APPLICATION (application), argc, argv);
}
