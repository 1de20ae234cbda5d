/* The tables pane in the real window. */
#include "bench.h"
#include "frames.h"

#include "rules/tabs.h"
#include "storage/files.h"
#include "ui/play/tables/tables-pane.h"
#include "ui/widgets/card-body.h"

#define LONG_ROWS 10000
#define SCROLLS 101
#define SCROLL_STEP 90

static Timing
time_switch (Screen *screen, const char *page)
{
  GObject *pane = screen_find_type (screen, RUSH_TYPE_TABLES_PANE);

  frames_start (screen);
  g_object_set (pane, "page", page, NULL);
  return frames_stop (screen);
}

static void
time_switches (void)
{
  g_autoptr (Screen) screen = screen_new_sample ();
  g_autoptr (GPtrArray) pages = rush_tabs_list (&screen_campaign (screen)->rules);
  g_autofree Timing *times = g_new (Timing, pages->len);
  const char *names[] = { "A switch to a new page", "A switch to a page seen before" };
  const double budgets[] = { OPENING_BUDGET_MS, ACTION_BUDGET_MS };

  for (guint round = 0; round < G_N_ELEMENTS (names); round++)
    {
      time_switch (screen, RUSH_PINNED_TAB);
      RUSH_EACH (const RushEntry, page, pages)
        times[page_index] = time_switch (screen, page->id);
      frames_report (names[round], times, pages->len, 0.5, budgets[round]);
      frames_report ("  The slowest", times, pages->len, 1, budgets[round]);
    }
}

static void
write_long_table (void)
{
  g_autofree char *path = rush_data_path ("tables/long.xml");
  g_autoptr (GString) xml = g_string_new (NULL);

  g_string_printf (xml, "<rulebook><table id='long' die='1d%d'>", LONG_ROWS);
  for (int row = 1; row <= LONG_ROWS; row++)
    g_string_append_printf (xml, "<row>Rumor %d: the miller hides 2d6 silver</row>", row);
  g_string_append (xml, "</table></rulebook>");
  g_assert_true (rush_file_make_folder (path, NULL));
  g_assert_true (g_file_set_contents (path, xml->str, -1, NULL));
}

static void
time_long_table (void)
{
  g_autoptr (Screen) screen = screen_new_sample ();
  GtkWidget *viewport;
  GtkAdjustment *scroll;
  Timing times[SCROLLS];

  write_long_table ();
  rush_document_reload_tables (screen->document);
  times[0] = time_switch (screen, "mine");
  frames_report ("Open a table of 10,000 rows", times, 1, 1, OPENING_BUDGET_MS);
  viewport =
      gtk_widget_get_ancestor (screen_find_type (screen, RUSH_TYPE_CARD_BODY), GTK_TYPE_VIEWPORT);
  scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  for (guint i = 0; i < SCROLLS; i++)
    {
      frames_start (screen);
      gtk_adjustment_set_value (scroll, (i + 1) * SCROLL_STEP);
      times[i] = frames_stop (screen);
    }
  frames_report ("Scroll it, nine times in ten", times, SCROLLS, 0.9, ACTION_BUDGET_MS);
  for (guint i = 0; i < SCROLLS; i++)
    {
      frames_start (screen);
      screen_run (screen, "roll long");
      times[i] = frames_stop (screen);
    }
  frames_report ("Roll on it", times, SCROLLS, 0.5, ACTION_BUDGET_MS);
}

int
main (int argc, char **argv)
{
  screen_test_init (&argc, &argv);
  g_test_add_func ("/tables/switches", time_switches);
  g_test_add_func ("/tables/long", time_long_table);
  return g_test_run () || bench_finish ();
}
