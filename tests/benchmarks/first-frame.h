/* For the two programs that bench-start.c times. */
#pragma once

#include <gtk/gtk.h>

/* Runs @application until its window has drawn a frame, prints the monotonic time, the processor
 * time in microseconds and the resident kilobytes, and exits. */
int first_frame_run (GtkApplication *application, int argc, char **argv);
