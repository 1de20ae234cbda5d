/* Times moves and edits in a long table in the editor. */
#include "bench.h"
#include "frames.h"
#include "scratch.h"
#include "ui/prep/editor/cell-grid.h"

#define LONG_ROWS 10000
#define MOVES 41

static void
time_moves (Screen *screen, const char *name, int step, gboolean edits)
{
  RushCellGrid *grid = screen_find_type (screen, RUSH_TYPE_CELL_GRID);
  Timing times[MOVES];

  for (int i = 0; i < MOVES; i++)
    {
      GtkWidget *cell = gtk_window_get_focus (GTK_WINDOW (screen->window));

      frames_start (screen);
      if (edits)
        gtk_editable_set_text (GTK_EDITABLE (cell), "Changed");
      rush_cell_grid_go (grid, 100 + i * step, 0);
      times[i] = frames_stop (screen);
    }
  frames_report (name, times, MOVES, 0.5, ACTION_BUDGET_MS);
}

static void
time_long_table (void)
{
  g_autoptr (GString) xml = g_string_new (NULL);
  g_autoptr (Screen) screen = NULL;

  g_string_printf (xml, "<table id='long' title='Long' die='1d%d'>", LONG_ROWS);
  for (int row = 1; row <= LONG_ROWS; row++)
    g_string_append_printf (xml, "<row>Rumor %d: the miller hides 2d6 silver</row>", row);
  scratch_tables ("long.xml", g_string_append (xml, "</table>")->str);

  screen = screen_new_sample ();
  screen_activate (screen, "win.go::edit/table/long");
  time_moves (screen, "Scroll the editor by a row", 1, FALSE);
  time_moves (screen, "Jump in the editor", 200, FALSE);
  time_moves (screen, "Edit a cell and go to the next", 1, TRUE);
}

int
main (int argc, char **argv)
{
  screen_test_init (&argc, &argv);
  g_test_add_func ("/editor/long-table", time_long_table);
  return g_test_run () || bench_finish ();
}
