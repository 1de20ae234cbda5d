#include "harness.h"

static void
test_welcome (void)
{
  g_autoptr (Screen) screen = screen_new_for (rush_document_new ());

  screen_check_controls (screen);
  screen_click (screen, "Try the Sample Party");
  g_assert_cmpuint (screen_campaign (screen)->party->len, >, 0);
  g_assert_null (screen_find (screen, "Try the Sample Party"));
}

static void
test_undo_buttons (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "2d6 rolled 3 4");

  g_assert_true (screen_shows (screen, "2d6: 7"));
  screen_click (screen, "Undo");
  g_assert_null (screen_campaign (screen)->log);
  screen_click (screen, "Redo");
  g_assert_cmpstr (screen_campaign (screen)->log->text, ==, "2d6: 7");
}

int
main (int argc, char **argv)
{
  screen_test_init (&argc, &argv);
  g_test_add_func ("/window/welcome", test_welcome);
  g_test_add_func ("/window/undo-buttons", test_undo_buttons);
  return g_test_run ();
}
