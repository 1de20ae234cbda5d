#include "frames.h"

#include "bench.h"

static double frame_start;
static double slowest;

static void
end_frame (void)
{
  double now = bench_thread_ms ();

  slowest = MAX (slowest, now - frame_start);
  frame_start = now;
}

static GdkFrameClock *
clock_of (Screen *screen)
{
  return gtk_widget_get_frame_clock (GTK_WIDGET (screen->window));
}

void
frames_start (Screen *screen)
{
  g_signal_connect (clock_of (screen), "after-paint", end_frame, NULL);
  slowest = 0;
  frame_start = bench_thread_ms ();
}

double
frames_stop (Screen *screen)
{
  screen_finish (screen);
  g_signal_handlers_disconnect_by_func (clock_of (screen), end_frame, NULL);
  return slowest;
}
