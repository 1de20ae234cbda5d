/* Times what happens in the real window by the main thread's processor time, which leaves out the
 * wait for the frame clock but not the painting. */
#pragma once

#include "harness.h"

void frames_start (Screen *screen);

/* The slowest frame since the start, in milliseconds, once the window has stopped growing. The
 * first frame includes the action that led to it. */
double frames_stop (Screen *screen);
