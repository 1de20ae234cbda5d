/* The timer form starts a timer of the referee's own. */
#pragma once

#include <gtk/gtk.h>

#define RUSH_TYPE_TIMER_FORM (rush_timer_form_get_type ())
G_DECLARE_FINAL_TYPE (RushTimerForm, rush_timer_form, RUSH, TIMER_FORM, GtkBox)
