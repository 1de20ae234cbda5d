/* The window as a whole: its header, panes, log and pages. */
#include "harness.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/style.h"

static void
test_sample (void)
{
  g_autoptr (Screen) screen = screen_new_for (rush_document_new ());

  screen_check_controls (screen);
  screen_click (screen, "Try the Sample Party");
  g_assert_cmpuint (screen_campaign (screen)->party->len, >, 0);
  g_assert_null (screen_find (screen, "Try the Sample Party"));
}

static void
test_first_campaign (void)
{
  g_autoptr (Screen) screen = screen_new_for (rush_document_new ());

  screen_type (screen, "Name", "Barrow");
  screen_click (screen, "Start the Campaign");
  g_assert_null (screen_find (screen, "Start the Campaign"));
  g_assert_true (screen_shows (screen, "Barrow"));
}

static void
test_new_campaign (void)
{
  g_autoptr (Screen) screen = screen_new_sample ();

  screen_activate (screen, "win.new");
  screen_type (screen, "Name", "../<b>& Sons");
  screen_click (screen, "Complete");
  screen_click (screen, "By the Book");
  screen_click (screen, "Start the Campaign");

  g_assert_cmpstr (screen_campaign (screen)->game, ==, "complete");
  g_assert_false (rush_rules_on (&screen_campaign (screen)->rules, "sanity"));
  g_assert_cmpuint (screen_campaign (screen)->party->len, ==, 0);
  g_assert_true (screen_shows (screen, "..-<b>& Sons"));
}

static void
test_undo_buttons (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "2d6 rolled 3 4");

  g_assert_true (screen_shows (screen, "3 + 4"));
  g_assert_false (gtk_widget_is_sensitive (screen_find (screen, "Redo")));
  screen_click (screen, "Undo");
  g_assert_null (screen_campaign (screen)->log);
  g_assert_false (screen_shows (screen, "3 + 4"));
  screen_click (screen, "Redo");
  g_assert_cmpstr (screen_campaign (screen)->log->text, ==, "2d6: 7");
}

static void
test_long_log (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "log First <b>&");
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (GPtrArray) widgets = NULL;
  GtkWidget *log = screen_find_type (screen, g_type_from_name ("RushLogView"));

  for (int i = 0; i < 500; i++)
    g_string_append_printf (lines, "%slog Line %d", i > 0 ? "\n" : "", i);
  screen_run (screen, lines->str);
  g_assert_true (screen_shows (screen, "Line 499"));
  g_assert_false (screen_shows (screen, "First"));
  widgets = screen_list_widgets (log);
  g_assert_cmpuint (widgets->len, <, 400);

  screen_press (screen, "ctrl+l Home");
  g_assert_true (screen_shows (screen, "First <b>&"));
  screen_run (screen, "log Last");
  g_assert_true (screen_shows (screen, "Last"));
  g_assert_false (screen_shows (screen, "First"));

  /* Paging up reaches every entry, and skips none. */
  screen_press (screen, "ctrl+l");
  for (int i = 499; i >= 400; i--)
    {
      g_autofree char *line = g_strdup_printf ("Line %d", i);

      if (!screen_shows (screen, line))
        screen_press (screen, "Page_Up");
      g_assert_true (screen_shows (screen, line));
    }
}

static void
assert_log_shows_its_end (Screen *screen)
{
  g_assert_true (screen_shows (screen, "Line 495"));
  g_assert_true (screen_shows (screen, "Line 499"));
  g_assert_false (screen_shows (screen, "Line 400"));
}

static void
test_log_stays_at_end (void)
{
  RushDocument *document = rush_document_new ();
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (Screen) screen = NULL;

  for (int i = 0; i < 500; i++)
    g_string_append_printf (lines, "log Line %d\n", i);
  g_assert_true (rush_document_create (document, NULL, NULL, NULL, TRUE, NULL));
  g_assert_true (rush_document_run (document, lines->str, NULL, NULL));
  screen = screen_new_for (document);
  assert_log_shows_its_end (screen);

  screen_run (screen, "undo");
  screen_run (screen, "redo");
  assert_log_shows_its_end (screen);

  screen_run (screen, "undo");
  screen_run (screen, "log Aa\nlog Bb\nlog Cc\nlog Dd\nlog Ee\nlog Ff\nlog Gg");
  g_assert_true (screen_shows (screen, "Aa"));
  g_assert_true (screen_shows (screen, "Gg"));

  screen_click (screen, "Notes");
  screen_run (screen, g_strchomp (lines->str));
  screen_click (screen, "Log");
  assert_log_shows_its_end (screen);

  /* A fight leaves the log less room. */
  screen_run (screen, "spawn 30 orc");
  g_assert_true (screen_shows (screen, screen_campaign (screen)->log->text));
}

static void
test_notes (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, NULL);
  const char *notes = "The \"abbot\" is\na doppelganger; rolled 3";

  screen_activate (screen, "win.go::page/notes");
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (screen_find_type (screen, GTK_TYPE_TEXT_VIEW)), notes, -1);
  g_assert_true (rush_window_save (screen->window, NULL));
  g_assert_cmpstr (screen_campaign (screen)->notes, ==, notes);

  screen_run (screen, "undo");
  g_assert_true (screen_shows (screen, "Write anything here"));
}

static void
test_rules (void)
{
  g_autoptr (Screen) screen = screen_new ("complete", "book", NULL);

  screen_activate (screen, "win.go::page/rules");
  screen_settle (screen);
  g_assert_false (gtk_widget_is_sensitive (screen_find (screen, "Light and heavy")));
  g_assert_true (screen_shows (screen, "already has a die of its own"));
  g_assert_true (gtk_toggle_button_get_active (screen_find (screen, "By the Book")));

  screen_click (screen, "Five categories");
  g_assert_cmpstr (rush_rules_get (&screen_campaign (screen)->rules, "saves"), ==, "five");
  g_assert_false (gtk_toggle_button_get_active (screen_find (screen, "By the Book")));

  /* With no preset chosen, the keyboard starts on the first. */
  screen_activate (screen, "win.go::page/rules");
  g_assert_true (GTK_IS_TOGGLE_BUTTON (gtk_root_get_focus (GTK_ROOT (screen->window))));

  screen_click (screen, "House Rules");
  g_assert_true (rush_rules_on (&screen_campaign (screen)->rules, "sanity"));
  screen_run (screen, "undo; undo");
  g_assert_true (gtk_toggle_button_get_active (screen_find (screen, "One save")));
}

static void
test_narrow (void)
{
  g_autoptr (Screen) screen = NULL;

  rush_settings_set_int ("width", 1024);
  rush_settings_set_int ("height", 600);
  screen = screen_new_sample ();
  g_assert_null (screen_find (screen, "Log"));
  screen_run (screen, "spawn 12 orc");
  g_assert_nonnull (screen_find (screen, "Log"));
  screen_click (screen, "Party");
  g_assert_null (screen_find (screen, "Log"));
  screen_click (screen, "Encounter");
  g_assert_nonnull (screen_find (screen, "Log"));

  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (screen->window)), <=, 1024);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (screen->window)), <=, 600);
}

static void
test_remembers (void)
{
  g_autoptr (Screen) screen = screen_new_sample ();
  int position;

  gtk_paned_set_position (screen_find_type (screen, GTK_TYPE_PANED), 333);
  screen_activate (screen, "win.encounter-pane");
  g_assert_null (screen_find (screen, "Log"));
  g_assert_true (rush_window_save (screen->window, NULL));
  screen_free (screen);

  screen = screen_new_sample ();
  position = gtk_paned_get_position (screen_find_type (screen, GTK_TYPE_PANED));
  g_assert_cmpint (ABS (position - 333), <=, 1);
  g_assert_null (screen_find (screen, "Log"));
}

static void
test_text_size (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, NULL);
  int usual = gtk_widget_get_width (screen_find (screen, "Play"));

  screen_activate (screen, "win.text-size(3)");
  g_assert_cmpint (rush_style_get_text_size (), ==, 130);
  g_assert_cmpint (gtk_widget_get_width (screen_find (screen, "Play")), >, usual);
  screen_activate (screen, "win.text-size(0)");
  g_assert_cmpint (gtk_widget_get_width (screen_find (screen, "Play")), ==, usual);
}

static void
test_controls (gconstpointer game_id)
{
  g_autoptr (Screen) screen = screen_new (
      game_id, NULL, "add Borg fighter; add Rael magic-user level=3; spawn 3 orc; stress party");
  static const char *const places[] = { "win.go::page/notes", "win.view::prep", "win.sheet(1)",
                                        "win.go::page/dice" };

  screen_check_controls (screen);
  for (const RushPageKind *page = rush_page_kinds; page->name != NULL; page++)
    {
      g_autofree char *action = g_strconcat ("win.go::page/", page->name, NULL);

      screen_activate (screen, action);
      screen_settle (screen);
      screen_check_controls (screen);
    }
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      screen_activate (screen, places[i]);
      screen_check_controls (screen);
    }
}

static void
test_focus_stays_in_sight (void)
{
  g_autoptr (Screen) screen = screen_new_sample ();

  screen_click (screen, "Monsters");
  gtk_widget_grab_focus (screen_find_type (screen, GTK_TYPE_SEARCH_ENTRY));
  screen_activate (screen, "win.go::page/rules");
  screen_activate (screen, "win.back");
  gtk_widget_grab_focus (screen_find (screen, "Next turn"));
  screen_click (screen, "Combat");
  screen_activate (screen, "win.go::page/rules");
  screen_activate (screen, "win.back");
  g_assert_true (gtk_widget_get_mapped (gtk_window_get_focus (GTK_WINDOW (screen->window))));
}

int
main (int argc, char **argv)
{
  screen_test_init (&argc, &argv);
  g_test_add_func ("/window/sample", test_sample);
  g_test_add_func ("/window/first-campaign", test_first_campaign);
  g_test_add_func ("/window/new-campaign", test_new_campaign);
  g_test_add_func ("/window/undo-buttons", test_undo_buttons);
  g_test_add_func ("/window/long-log", test_long_log);
  g_test_add_func ("/window/log-stays-at-end", test_log_stays_at_end);
  g_test_add_func ("/window/notes", test_notes);
  g_test_add_func ("/window/rules", test_rules);
  g_test_add_func ("/window/narrow", test_narrow);
  g_test_add_func ("/window/remembers", test_remembers);
  g_test_add_func ("/window/text-size", test_text_size);
  g_test_add_data_func ("/window/controls/white-box", "white-box", test_controls);
  g_test_add_data_func ("/window/controls/complete", "complete", test_controls);
  g_test_add_func ("/window/focus-stays-in-sight", test_focus_stays_in_sight);
  return g_test_run ();
}
