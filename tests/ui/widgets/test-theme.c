/* The window under a theme of the user's own, which is the first argument. */
#include "harness.h"

static gboolean is_dark_theme;

/* Every name in the party has the brightness that shows on the palette's cards. */
static void
test_legible (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "add Borg fighter");
  g_autoptr (GPtrArray) widgets = screen_list_widgets (screen->window);
  guint n_names = 0;

  g_assert_cmpint (adw_style_manager_get_dark (adw_style_manager_get_default ()), ==,
                   is_dark_theme);
  RUSH_EACH (GtkWidget, widget, widgets)
    if (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), "Borg"))
      {
        GtkStyleContext *style = gtk_widget_get_style_context (widget);
        GdkRGBA text;
        GdkRGBA card;

        gtk_style_context_get_color (style, &text);
        g_assert_true (gtk_style_context_lookup_color (style, "rush_card", &card));
        g_assert_cmpfloat (ABS (text.green - card.green), >, 0.6);
        n_names++;
      }
  g_assert_cmpuint (n_names, >, 0);
  g_assert_false (g_action_group_has_action (G_ACTION_GROUP (screen->window), "style"));
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, >, 1);
  g_setenv ("GTK_THEME", argv[1], TRUE);
  is_dark_theme = g_str_has_suffix (argv[1], ":dark");
  screen_test_init (&argc, &argv);
  g_test_add_func ("/theme/legible", test_legible);
  return g_test_run ();
}
