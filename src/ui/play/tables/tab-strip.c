#include "ui/play/tables/tab-strip.h"

#include <glib/gi18n.h>

#include "ui/widgets/widgets.h"
#include "views/offer.h"

/* In characters: a longer title is cut short on its tab, and whole in the menu. */
#define LONGEST_TITLE 20

struct _RushTabStrip
{
  GtkWidget parent;

  GPtrArray *tabs; /* GtkToggleButton */
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (RushTabStrip, rush_tab_strip, GTK_TYPE_WIDGET)

const char *
rush_tab_strip_get_id (RushTabStrip *self, guint index)
{
  if (index >= self->tabs->len)
    return NULL;
  return g_variant_get_string (gtk_actionable_get_action_target_value (self->tabs->pdata[index]),
                               NULL);
}

static void
add_tab (RushTabStrip *self, const char *action, const char *id, const char *title)
{
  GtkWidget *tab = gtk_toggle_button_new_with_label (title);
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab)));

  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  if (g_utf8_strlen (title, -1) > LONGEST_TITLE)
    gtk_label_set_max_width_chars (label, LONGEST_TITLE);
  gtk_widget_set_focus_on_click (tab, FALSE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tab), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tab), action);
  g_signal_connect_swapped (tab, "toggled", G_CALLBACK (gtk_widget_queue_allocate), self);
  gtk_widget_insert_before (tab, GTK_WIDGET (self), self->more);
  g_ptr_array_add (self->tabs, tab);
}

void
rush_tab_strip_set (RushTabStrip *self, const char *action, const GPtrArray *list,
                    const char *current)
{
  const RushOffer *const *offers = (const RushOffer *const *) list->pdata;
  guint count = list->len > 1 ? list->len : 0;
  guint kept = 0;

  while (kept < count && g_strcmp0 (rush_tab_strip_get_id (self, kept), offers[kept]->line) == 0
         && g_str_equal (gtk_button_get_label (self->tabs->pdata[kept]), offers[kept]->label))
    kept++;
  g_ptr_array_set_size (self->tabs, (int) kept);
  for (guint i = kept; i < count; i++)
    add_tab (self, action, offers[i]->line, offers[i]->label);
  for (guint i = 0; i < count; i++)
    gtk_toggle_button_set_active (self->tabs->pdata[i],
                                  g_str_equal (rush_tab_strip_get_id (self, i), current));
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

static void
fill_menu (GtkMenuButton *more, gpointer data)
{
  RushTabStrip *self = data;
  g_autoptr (GMenu) menu = g_menu_new ();

  for (guint i = 0; i < self->tabs->len; i++)
    if (!gtk_widget_get_child_visible (self->tabs->pdata[i]))
      {
        g_autoptr (GMenuItem) item =
            rush_menu_item_new (gtk_button_get_label (self->tabs->pdata[i]));

        g_menu_item_set_action_and_target (item,
                                           gtk_actionable_get_action_name (self->tabs->pdata[i]),
                                           "s", rush_tab_strip_get_id (self, i));
        g_menu_append_item (menu, item);
      }
  gtk_menu_button_set_menu_model (more, G_MENU_MODEL (menu));
}

static int
natural_size (GtkWidget *widget, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (widget, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

static void
rush_tab_strip_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  RushTabStrip *self = RUSH_TAB_STRIP (widget);
  int more = natural_size (self->more, orientation);
  int most = 0;
  int sum = 0;

  for (guint i = 0; i < self->tabs->len; i++)
    {
      int size = natural_size (self->tabs->pdata[i], orientation);

      most = MAX (most, size);
      sum += size;
    }
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? most + more : MAX (most, more);
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (sum, *minimum) : *minimum;
}

/* Returns the width that @child took. */
static int
place (GtkWidget *strip, GtkWidget *child, gboolean shown, int x)
{
  GtkAllocation box = { x, 0, natural_size (child, GTK_ORIENTATION_HORIZONTAL),
                        gtk_widget_get_height (strip) };

  gtk_widget_set_child_visible (child, shown);
  if (!shown)
    return 0;
  if (gtk_widget_get_direction (strip) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (strip) - x - box.width;
  gtk_widget_size_allocate (child, &box, -1);
  return box.width;
}

static void
rush_tab_strip_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RushTabStrip *self = RUSH_TAB_STRIP (widget);
  int sum = 0;
  int room = width;
  int x = 0;

  for (guint i = 0; i < self->tabs->len; i++)
    {
      int size = natural_size (self->tabs->pdata[i], GTK_ORIENTATION_HORIZONTAL);

      sum += size;
      room -= gtk_toggle_button_get_active (self->tabs->pdata[i]) ? size : 0;
    }
  if (sum > width)
    room -= natural_size (self->more, GTK_ORIENTATION_HORIZONTAL);
  for (guint i = 0; i < self->tabs->len; i++)
    {
      GtkWidget *tab = self->tabs->pdata[i];
      gboolean current = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (tab));

      room -= current ? 0 : natural_size (tab, GTK_ORIENTATION_HORIZONTAL);
      x += place (widget, tab, current || room >= 0, x);
    }
  place (widget, self->more, sum > width, x);
}

static void
rush_tab_strip_dispose (GObject *object)
{
  RushTabStrip *self = RUSH_TAB_STRIP (object);

  g_clear_pointer (&self->tabs, g_ptr_array_unref);
  g_clear_pointer (&self->more, gtk_widget_unparent);
  G_OBJECT_CLASS (rush_tab_strip_parent_class)->dispose (object);
}

static void
rush_tab_strip_class_init (RushTabStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rush_tab_strip_dispose;
  widget_class->measure = rush_tab_strip_measure;
  widget_class->size_allocate = rush_tab_strip_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "tabstrip");
}

static void
rush_tab_strip_init (RushTabStrip *self)
{
  self->tabs = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->more = gtk_menu_button_new ();
  gtk_menu_button_set_label (GTK_MENU_BUTTON (self->more), _ ("More"));
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->more), fill_menu, self, NULL);
  rush_widget_set_label (self->more, _ ("More tabs"));
  gtk_widget_set_parent (self->more, GTK_WIDGET (self));
}
