/* Keeps the players' window on the right monitor, and off the referee's.
 *
 * Signals:
 *   changed ()  Its state or its place is new, or the monitors are */
#pragma once

#include "projector/view.h"

/* This place is no monitor, but an ordinary window. */
#define RUSH_IN_A_WINDOW "window"

typedef enum
{
  RUSH_PROJECTOR_OFF,
  RUSH_PROJECTOR_ON,
  RUSH_PROJECTOR_UNPLUGGED, /* Hidden until a monitor is plugged in */
} RushProjectorState;

#define RUSH_TYPE_PROJECTOR (rush_projector_get_type ())
G_DECLARE_FINAL_TYPE (RushProjector, rush_projector, RUSH, PROJECTOR, GObject)

/* Returns a projector that is off. Make it before @referee is shown, and turn it off before that
 * is destroyed. */
RushProjector *rush_projector_new (RushView *view, GtkWindow *referee);

void rush_projector_set_on (RushProjector *self, gboolean on);
RushProjectorState rush_projector_get_state (RushProjector *self);

/* The place is where the projector would rather be: a monitor's place, RUSH_IN_A_WINDOW, or NULL
 * for any monitor but the referee's. It changes by itself when the window is made full screen
 * elsewhere. */
void rush_projector_set_place (RushProjector *self, const char *place);
const char *rush_projector_get_place (RushProjector *self);

/* Returns the monitor that the window is on, or NULL if it is hidden or on the referee's. */
GdkMonitor *rush_projector_get_monitor (RushProjector *self);

/* Returns the monitor that the window would open on: the remembered one, or else the last to be
 * listed, as a projector usually is. NULL stands for an ordinary window. */
GdkMonitor *rush_projector_choose_monitor (RushProjector *self);

/* Returns each GdkMonitor that the window could go to, in an array that owns them and that the
 * caller frees. */
GPtrArray *rush_projector_list_monitors (RushProjector *self);

/* Returns the name that a monitor is remembered by, such as "HDMI-1". */
const char *rush_monitor_place (GdkMonitor *monitor);

/* Brings the players' window to the front, if it is open. */
void rush_projector_raise (RushProjector *self);
