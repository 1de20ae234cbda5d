#include "projector/projector.h"

#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/wayland/gdkwayland.h>
#endif

#include "projector/players-window.h"

/* GTK 4.8 lists a new monitor before its name and its geometry are known. */
#define SETTLING_MS 400

struct _RushProjector
{
  GObject parent_instance;

  RushView *view;
  GtkWindow *referee;
  GListModel *monitors;
  GPtrArray *entered; /* The monitors that the desktop says the referee's window is on */

  gboolean on;
  char *place;
  GtkWindow *window;
  GdkMonitor *monitor;
  GdkMonitor *watched; /* The last that it was on, or that was plugged in */
  guint settling_source;
};

G_DEFINE_FINAL_TYPE (RushProjector, rush_projector, G_TYPE_OBJECT)

static guint changed_signal;

const char *
rush_monitor_place (GdkMonitor *monitor)
{
  const char *connector = gdk_monitor_get_connector (monitor);
  const char *place = connector != NULL ? connector : gdk_monitor_get_model (monitor);

  return place != NULL ? place : "?";
}

static GdkMonitor *
monitor_under (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  return surface != NULL
             ? gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface)
             : NULL;
}

/* Wayland does not promise true positions: under Debian 12's sway, GTK 4.8 reports 0,0 for a
 * monitor whose resolution has changed. A window is still told of each monitor that shows it. */
static gboolean
may_show_referee (RushProjector *self, GdkMonitor *monitor)
{
#ifdef GDK_WINDOWING_WAYLAND
  if (GDK_IS_WAYLAND_MONITOR (monitor))
    return g_ptr_array_find (self->entered, monitor, NULL);
#endif
  return TRUE;
}

static gboolean
overlap (GdkMonitor *one, GdkMonitor *other)
{
  GdkRectangle a;
  GdkRectangle b;

  gdk_monitor_get_geometry (one, &a);
  gdk_monitor_get_geometry (other, &b);
  return gdk_rectangle_intersect (&a, &b, NULL);
}

/* A monitor that mirrors the referee's is the referee's too. */
static gboolean
is_free (RushProjector *self, GdkMonitor *monitor)
{
  GdkMonitor *taken = monitor_under (self->referee);

  if (monitor == NULL || taken == NULL || !gdk_monitor_is_valid (monitor))
    return FALSE;
  return monitor != taken && !(overlap (monitor, taken) && may_show_referee (self, monitor));
}

GPtrArray *
rush_projector_list_monitors (RushProjector *self)
{
  GPtrArray *monitors = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (self->monitors); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (self->monitors, i);

      if (is_free (self, monitor))
        g_ptr_array_add (monitors, g_steal_pointer (&monitor));
    }
  return monitors;
}

static gboolean
wants_window (RushProjector *self)
{
  return g_strcmp0 (self->place, RUSH_IN_A_WINDOW) == 0;
}

GdkMonitor *
rush_projector_choose_monitor (RushProjector *self)
{
  g_autoptr (GPtrArray) monitors = rush_projector_list_monitors (self);

  if (wants_window (self) || monitors->len == 0)
    return NULL;
  for (guint i = 0; i < monitors->len; i++)
    if (g_strcmp0 (rush_monitor_place (monitors->pdata[i]), self->place) == 0)
      return monitors->pdata[i];
  return monitors->pdata[monitors->len - 1];
}

static void
remember (RushProjector *self, const char *place)
{
  char *copy = g_strdup (place);

  g_free (self->place);
  self->place = copy;
}

static void
close_window (RushProjector *self)
{
  if (self->window != NULL)
    {
      g_signal_handlers_disconnect_by_data (gtk_native_get_surface (GTK_NATIVE (self->window)),
                                            self);
      g_signal_handlers_disconnect_by_data (self->window, self);
    }
  g_clear_pointer (&self->window, gtk_window_destroy);
  g_clear_object (&self->monitor);
}

static gboolean on_settled (gpointer data);

static void
settle_soon (RushProjector *self)
{
  g_clear_handle_id (&self->settling_source, g_source_remove);
  self->settling_source = g_timeout_add (SETTLING_MS, on_settled, self);
}

/* A monitor that starts to mirror the referee's is as good as unplugged, until it stops. */
static void
watch (RushProjector *self, GdkMonitor *monitor)
{
  if (self->watched != NULL)
    g_signal_handlers_disconnect_by_data (self->watched, self);
  g_set_object (&self->watched, monitor);
  if (monitor != NULL)
    g_signal_connect_swapped (monitor, "notify::geometry", G_CALLBACK (settle_soon), self);
}

static void
occupy (RushProjector *self, GdkMonitor *monitor)
{
  g_set_object (&self->monitor, monitor);
  if (monitor != NULL)
    watch (self, monitor);
}

static gboolean
on_close_request (RushProjector *self)
{
  rush_projector_set_on (self, FALSE);
  return GDK_EVENT_STOP;
}

/* The referee may drag it across. A full-screen window that turns up on the referee's monitor has
 * lost its own, which on_monitors_changed() deals with. */
static void
on_moved (RushProjector *self)
{
  GdkMonitor *monitor = monitor_under (self->window);

  if (is_free (self, monitor))
    occupy (self, monitor);
  else if (!gtk_window_is_fullscreen (self->window))
    g_clear_object (&self->monitor);
  if (self->monitor != NULL && gtk_window_is_fullscreen (self->window))
    remember (self, rush_monitor_place (self->monitor));
  g_signal_emit (self, changed_signal, 0);
}

/* The window is made anew each time, because no desktop is sure to let GTK 4.8 move one that it
 * has placed already. */
static void
open_window (RushProjector *self, GdkMonitor *monitor)
{
  close_window (self);
  self->window = rush_players_window_new (self->view, self->referee);
  if (monitor != NULL)
    gtk_window_fullscreen_on_monitor (self->window, monitor);
  gtk_widget_set_visible (GTK_WIDGET (self->window), TRUE);
  occupy (self, monitor);

  g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
  g_signal_connect_swapped (self->window, "notify::fullscreened", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (gtk_native_get_surface (GTK_NATIVE (self->window)), "enter-monitor",
                            G_CALLBACK (on_moved), self);
}

/* Only the watched monitor is taken: any other may be the referee's second. */
static gboolean
on_settled (gpointer data)
{
  RushProjector *self = data;

  self->settling_source = 0;
  if (self->monitor != NULL && !is_free (self, self->monitor))
    close_window (self);
  else if (self->on && self->monitor == NULL && is_free (self, self->watched)
           && (self->window == NULL || !wants_window (self)))
    open_window (self, wants_window (self) ? NULL : self->watched);
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* Whether it is still there, and the referee has another. */
static gboolean
has_company (RushProjector *self, GdkMonitor *monitor)
{
  guint n_monitors = g_list_model_get_n_items (self->monitors);

  for (guint i = 0; i < n_monitors; i++)
    {
      g_autoptr (GdkMonitor) listed = g_list_model_get_item (self->monitors, i);

      if (listed == monitor)
        return n_monitors > 1;
    }
  return FALSE;
}

static void
on_monitors_changed (RushProjector *self, guint position, guint n_removed, guint n_added)
{
  if (self->monitor != NULL && !has_company (self, self->monitor))
    close_window (self);
  if (n_added > 0)
    {
      g_autoptr (GdkMonitor) newcomer = g_list_model_get_item (self->monitors, position);

      if (self->monitor == NULL)
        watch (self, newcomer);
      settle_soon (self);
    }
  g_signal_emit (self, changed_signal, 0);
}

/* A monitor may start or stop mirroring with no change in the position that is reported. */
static void
check_mirroring (RushProjector *self, GdkMonitor *monitor)
{
  for (guint i = 0; i < self->entered->len; i++)
    if (self->entered->pdata[i] != monitor && overlap (self->entered->pdata[i], monitor))
      settle_soon (self);
}

static void
on_referee_entered (RushProjector *self, GdkMonitor *monitor)
{
  g_ptr_array_add (self->entered, g_object_ref (monitor));
  check_mirroring (self, monitor);
}

static void
on_referee_left (RushProjector *self, GdkMonitor *monitor)
{
  check_mirroring (self, monitor);
  g_ptr_array_remove (self->entered, monitor);
}

static void
on_referee_realized (RushProjector *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->referee));

  g_signal_connect_object (surface, "enter-monitor", G_CALLBACK (on_referee_entered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "leave-monitor", G_CALLBACK (on_referee_left), self,
                           G_CONNECT_SWAPPED);
}

void
rush_projector_set_on (RushProjector *self, gboolean on)
{
  if (self->on == on)
    return;
  self->on = on;
  if (on)
    open_window (self, rush_projector_choose_monitor (self));
  else
    close_window (self);
  g_signal_emit (self, changed_signal, 0);
}

void
rush_projector_raise (RushProjector *self)
{
  if (self->window != NULL)
    rush_players_window_raise (RUSH_PLAYERS_WINDOW (self->window));
}

RushProjectorState
rush_projector_get_state (RushProjector *self)
{
  if (!self->on)
    return RUSH_PROJECTOR_OFF;
  return self->window != NULL ? RUSH_PROJECTOR_ON : RUSH_PROJECTOR_UNPLUGGED;
}

void
rush_projector_set_place (RushProjector *self, const char *place)
{
  remember (self, place);
  if (self->on)
    open_window (self, rush_projector_choose_monitor (self));
  g_signal_emit (self, changed_signal, 0);
}

const char *
rush_projector_get_place (RushProjector *self)
{
  return self->place;
}

GdkMonitor *
rush_projector_get_monitor (RushProjector *self)
{
  return self->monitor;
}

static void
rush_projector_dispose (GObject *object)
{
  RushProjector *self = RUSH_PROJECTOR (object);

  close_window (self);
  g_clear_handle_id (&self->settling_source, g_source_remove);
  watch (self, NULL);
  g_clear_object (&self->view);
  g_clear_pointer (&self->entered, g_ptr_array_unref);
  g_clear_pointer (&self->place, g_free);

  G_OBJECT_CLASS (rush_projector_parent_class)->dispose (object);
}

static void
rush_projector_class_init (RushProjectorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rush_projector_dispose;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rush_projector_init (RushProjector *self)
{
  self->entered = g_ptr_array_new_with_free_func (g_object_unref);
}

RushProjector *
rush_projector_new (RushView *view, GtkWindow *referee)
{
  RushProjector *self = g_object_new (RUSH_TYPE_PROJECTOR, NULL);

  self->view = g_object_ref (view);
  self->referee = referee;
  self->monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (referee)));
  g_signal_connect_object (self->monitors, "items-changed", G_CALLBACK (on_monitors_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (referee, "realize", G_CALLBACK (on_referee_realized), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}
