/* Keeps the players' window on the right monitor, and off the referee's.
 *
 * Signals:
 *   changed ()  Its state or its place is new, or the monitors are */
#pragma once

#include "projector/view.h"

/* The place that is no monitor: an ordinary window. */
#define RUSH_IN_A_WINDOW "window"

typedef enum
{
  RUSH_PROJECTOR_OFF,
  RUSH_PROJECTOR_ON,
  RUSH_PROJECTOR_UNPLUGGED, /* Hidden until a monitor is plugged in */
} RushProjectorState;

#define RUSH_TYPE_PROJECTOR (rush_projector_get_type ())
G_DECLARE_FINAL_TYPE (RushProjector, rush_projector, RUSH, PROJECTOR, GObject)

/* It starts off. Make it before @referee is shown, and turn it off before that is destroyed. */
RushProjector *rush_projector_new (RushView *view, GtkWindow *referee);

void rush_projector_set_on (RushProjector *self, gboolean on);
RushProjectorState rush_projector_get_state (RushProjector *self);

/* Where it would rather be: a monitor's place, RUSH_IN_A_WINDOW, or NULL for any other monitor
 * than the referee's. It changes by itself when the window is made full screen somewhere else. */
void rush_projector_set_place (RushProjector *self, const char *place);
const char *rush_projector_get_place (RushProjector *self);

/* The monitor that it is on; NULL if it is hidden, or a window on the referee's. */
GdkMonitor *rush_projector_get_monitor (RushProjector *self);

/* Where it would open: on the monitor that it remembers, or else on the last to be listed, as a
 * projector usually is. NULL for an ordinary window. */
GdkMonitor *rush_projector_choose_monitor (RushProjector *self);

/* The monitors that it could go to. The list owns them. */
GPtrArray *rush_projector_list_monitors (RushProjector *self);

/* What a monitor is remembered by, such as "HDMI-1". */
const char *rush_monitor_place (GdkMonitor *monitor);

/* Brings the players' window to the front, if it is open. */
void rush_projector_raise (RushProjector *self);
