/* Casting and memorizing from the window. */
#include "harness.h"
#include "ui/widgets/offer-panel.h"
#include "ui/widgets/rolled-entry.h"

static const RushCreature *
first_member (Screen *screen)
{
  return g_ptr_array_index (screen_campaign (screen)->party, 0);
}

/* Other panes have controls of the same names. */
static GtkWidget *
find_in_panel (Screen *screen, GType type, const char *label)
{
  g_autoptr (GPtrArray) widgets =
      screen_list_widgets (screen_find_type (screen, RUSH_TYPE_OFFER_PANEL));

  RUSH_EACH (GtkWidget, widget, widgets)
    if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type)
        && (label == NULL || g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), label)))
      return widget;
  g_assert_not_reached ();
}

static void
click_in_panel (Screen *screen, const char *label)
{
  g_signal_emit_by_name (gtk_widget_get_parent (find_in_panel (screen, GTK_TYPE_LABEL, label)),
                         "clicked");
  screen_settle (screen);
}

static void
test_cast_with_real_dice (void)
{
  g_autoptr (Screen) screen =
      screen_new (NULL, NULL, "add Mira cleric level=3 hp=20; hurt Mira 10");

  screen_click (screen, "Spells 2");
  screen_check_controls (screen);
  gtk_editable_set_text (GTK_EDITABLE (find_in_panel (screen, RUSH_TYPE_ROLLED_ENTRY, NULL)), "5");
  click_in_panel (screen, "Mira");
  g_assert_cmpint (first_member (screen)->hp, ==, 16);
  g_assert_nonnull (screen_find (screen, "Spells 1"));
  screen_click (screen, "Symbol 2/2");
  click_in_panel (screen, "Mira");
  g_assert_nonnull (screen_find (screen, "Symbol 1/2"));
}

static void
test_overcasting (void)
{
  g_autoptr (Screen) screen =
      screen_new (NULL, NULL, "add Rael magic-user hp=30; memorize Rael cloudkill");

  screen_click (screen, "Spells 1");
  g_assert_nonnull (find_in_panel (
      screen, GTK_TYPE_LABEL, "Overcast: 40% chance of failure, and certain death in 1d4 rounds"));
  gtk_editable_set_text (GTK_EDITABLE (find_in_panel (screen, RUSH_TYPE_ROLLED_ENTRY, NULL)),
                         "41 =5 3");
  click_in_panel (screen, "Cast");
  g_assert_true (screen_shows (screen, "Dies in 3 rounds"));
  screen_click (screen, "Next turn");
  g_assert_true (first_member (screen)->dead);
}

static void
test_sheet (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "add Rael magic-user");
  g_autofree char *action = g_strdup_printf ("win.sheet(%d)", first_member (screen)->id);

  screen_activate (screen, action);
  screen_click (screen, "Learn");
  click_in_panel (screen, "Charm Person");
  screen_click (screen, "Memorize");
  click_in_panel (screen, "Charm Person");
  g_assert_nonnull (screen_find (screen, "Spells 1"));
}

static void
test_choose_spells (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "add Vex magic-user; spawn orc");

  screen_click (screen, "Choose spells");
  screen_click (screen, "Sleep");
  g_assert_null (screen_find (screen, "Choose spells"));
  g_assert_nonnull (screen_find (screen, "Spells 1"));
}

static void
test_panel_opens_beside_the_card (void)
{
  g_autoptr (Screen) screen = screen_new (NULL, NULL, "add Mira cleric level=3");

  screen_click (screen, "Spells 2");
  g_assert_cmpint (gtk_popover_get_position (screen_find_type (screen, RUSH_TYPE_OFFER_PANEL)), ==,
                   GTK_POS_RIGHT);
}

int
main (int argc, char **argv)
{
  screen_test_init (&argc, &argv);
  g_test_add_func ("/magic/cast-with-real-dice", test_cast_with_real_dice);
  g_test_add_func ("/magic/overcasting", test_overcasting);
  g_test_add_func ("/magic/sheet", test_sheet);
  g_test_add_func ("/magic/choose-spells", test_choose_spells);
  g_test_add_func ("/magic/panel-opens-beside-the-card", test_panel_opens_beside_the_card);
  return g_test_run ();
}
