#include "projector/players-window.h"

#include <glib/gi18n.h>

/* If the window becomes active this soon after it opens, that is the desktop's doing and not a
 * click. GTK 4.8 has no way to open a window without the focus. */
#define OPENING_TIME (2 * G_TIME_SPAN_SECOND)

struct _RushPlayersWindow
{
  GtkWindow parent_instance;

  RushView *view;
  GtkWindow *referee;
  gint64 opened_at;
  guint awake_cookie;
  GtkApplication *application; /* While it keeps the screen awake */
};

G_DEFINE_FINAL_TYPE (RushPlayersWindow, rush_players_window, GTK_TYPE_WINDOW)

static void
toggle_full_screen (GtkWindow *window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

static void
on_pressed (GtkWindow *window, int n_presses)
{
  if (n_presses == 2)
    toggle_full_screen (window);
}

/* Any key that is not this window's own was meant for the referee's. */
static gboolean
on_key_pressed (RushPlayersWindow *self, guint key, guint code, GdkModifierType modifiers)
{
  if (key == GDK_KEY_F11)
    toggle_full_screen (GTK_WINDOW (self));
  else if (key == GDK_KEY_Escape)
    gtk_window_unfullscreen (GTK_WINDOW (self));
  else if ((key < GDK_KEY_Shift_L || key > GDK_KEY_Hyper_R)
           && (modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK)) == 0)
    gtk_window_present (self->referee);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_active_changed (RushPlayersWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self))
      && g_get_monotonic_time () - self->opened_at < OPENING_TIME)
    gtk_window_present (self->referee);
}

static void
on_full_screen_changed (GtkWindow *window)
{
  gtk_widget_set_cursor_from_name (GTK_WIDGET (window),
                                   gtk_window_is_fullscreen (window) ? "none" : NULL);
}

static void
rush_players_window_map (GtkWidget *widget)
{
  RushPlayersWindow *self = RUSH_PLAYERS_WINDOW (widget);

  GTK_WIDGET_CLASS (rush_players_window_parent_class)->map (widget);
  self->opened_at = g_get_monotonic_time ();
  g_set_object (&self->application, gtk_window_get_application (GTK_WINDOW (self)));
  if (self->application != NULL)
    self->awake_cookie =
        gtk_application_inhibit (self->application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_IDLE,
                                 _ ("The players’ screen is on"));
}

static void
rush_players_window_unmap (GtkWidget *widget)
{
  RushPlayersWindow *self = RUSH_PLAYERS_WINDOW (widget);

  if (self->awake_cookie != 0)
    gtk_application_uninhibit (self->application, self->awake_cookie);
  self->awake_cookie = 0;
  g_clear_object (&self->application);
  GTK_WIDGET_CLASS (rush_players_window_parent_class)->unmap (widget);
}

static void
rush_players_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *picture = gtk_window_get_child (GTK_WINDOW (widget));

  GTK_WIDGET_CLASS (rush_players_window_parent_class)
      ->size_allocate (widget, width, height, baseline);
  rush_view_set_size (RUSH_PLAYERS_WINDOW (widget)->view, MAX (1, gtk_widget_get_width (picture)),
                      MAX (1, gtk_widget_get_height (picture)));
}

static void
rush_players_window_class_init (RushPlayersWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = rush_players_window_map;
  widget_class->unmap = rush_players_window_unmap;
  widget_class->size_allocate = rush_players_window_size_allocate;
}

static void
rush_players_window_init (RushPlayersWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_window_set_title (GTK_WINDOW (self), _ ("Players’ Screen"));
  gtk_window_set_default_size (GTK_WINDOW (self), 960, 540);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  g_signal_connect (self, "notify::fullscreened", G_CALLBACK (on_full_screen_changed), NULL);
}

void
rush_players_window_raise (RushPlayersWindow *self)
{
  self->opened_at = g_get_monotonic_time () - OPENING_TIME;
  gtk_window_present (GTK_WINDOW (self));
}

GtkWindow *
rush_players_window_new (RushView *view, GtkWindow *referee)
{
  GtkWidget *picture = g_object_new (
      GTK_TYPE_PICTURE, "paintable", view, "content-fit", GTK_CONTENT_FIT_FILL, "alternative-text",
      _ ("Players’ Screen"), "width-request", 320, "height-request", 180, NULL);
  RushPlayersWindow *self = g_object_new (RUSH_TYPE_PLAYERS_WINDOW, "child", picture, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  /* The picture keeps the view. */
  self->view = view;
  self->referee = referee;
  /* In GTK 4.22 on Wayland, only a window of the application can keep the screen awake. */
  gtk_window_set_application (GTK_WINDOW (self), gtk_window_get_application (referee));
  gtk_widget_add_controller (picture, GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  return GTK_WINDOW (self);
}
