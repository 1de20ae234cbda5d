#include "ui/encounter/roster-view.h"

#include "ui/encounter/fighter-row.h"
#include "ui/encounter/group-heading.h"
#include "ui/widgets/widgets.h"

/* Rows past each edge, so that Tab and the arrow keys have somewhere to go. */
#define SPARE_ROWS 1

/* From so many lines on, they are set closer. */
#define CROWD 12

/* A scrolled window asks for a height without giving a width, and headings wrap. */
#define USUAL_WIDTH 320

struct _RushRosterView
{
  GtkWidget parent_instance;

  const RushAim *aim;
  GtkAdjustment *scroll;
  GArray *lines;
  GPtrArray *headings; /* One for each group */
  GPtrArray *rows;     /* The Nth being has the Nth of these, counting round and round */
  guint n_beings;
  guint first; /* The beings that have rows */
  guint end;
  int sought;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (RushRosterView, rush_roster_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_VADJUSTMENT = 1,
  PROP_HADJUSTMENT,
  PROP_VSCROLL_POLICY,
  PROP_HSCROLL_POLICY,
};

static const RushRosterLine *
line_at (RushRosterView *self, guint index)
{
  return &g_array_index (self->lines, RushRosterLine, index);
}

static void
add_child (RushRosterView *self, GPtrArray *children, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  g_ptr_array_add (children, child);
}

static int
height_of (GtkWidget *child, int width)
{
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

static GtkWidget *
row_for (RushRosterView *self, guint nth)
{
  return g_ptr_array_index (self->rows, nth % self->rows->len);
}

static void
show_rows (RushRosterView *self)
{
  guint nth = 0;

  self->end = MIN (self->end, self->n_beings);
  self->first = MIN (self->first, self->end);
  while (self->rows->len < self->end - self->first)
    add_child (self, self->rows, rush_fighter_row_new (FALSE));
  for (guint i = 0; i < self->rows->len; i++)
    gtk_widget_set_child_visible (row_for (self, self->first + i), self->first + i < self->end);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  for (guint i = 0; i < self->lines->len && nth < self->end; i++)
    if (line_at (self, i)->group == NULL && nth++ >= self->first)
      {
        GtkWidget *row = row_for (self, nth - 1);

        rush_fighter_row_show (RUSH_FIGHTER_ROW (row), self->aim, line_at (self, i)->being);
        rush_widget_set_class (row, "even", nth % 2 == 0);
      }
}

void
rush_roster_view_update (RushRosterView *self)
{
  guint n_groups = 0;

  g_array_unref (self->lines);
  self->lines = rush_roster_list (self->aim->campaign);
  rush_widget_set_class (self, "crowded", self->lines->len >= CROWD);
  for (guint i = 0; i < self->lines->len; i++)
    if (line_at (self, i)->group != NULL)
      {
        if (n_groups == self->headings->len)
          add_child (self, self->headings, rush_group_heading_new ());
        rush_group_heading_show (self->headings->pdata[n_groups++], self->aim, line_at (self, i),
                                 self->lines->len >= CROWD);
      }
  while (self->headings->len > n_groups)
    rush_widget_remove (g_ptr_array_steal_index (self->headings, n_groups));

  self->n_beings = self->lines->len - n_groups;
  show_rows (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
rush_roster_view_scroll_to (RushRosterView *self, int id)
{
  self->sought = id;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Where each line starts, and lastly where they all end. */
static int *
measure_lines (RushRosterView *self, int width)
{
  int *tops = g_new0 (int, self->lines->len + 1);
  int row_height = height_of (self->rows->pdata[0], -1);
  guint n_groups = 0;

  for (guint i = 0; i < self->lines->len; i++)
    tops[i + 1] =
        tops[i]
        + (line_at (self, i)->group != NULL ? height_of (self->headings->pdata[n_groups++], width)
                                            : row_height);
  return tops;
}

static void
rush_roster_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  RushRosterView *self = RUSH_ROSTER_VIEW (widget);
  g_autofree int *tops = NULL;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      tops = measure_lines (self, gtk_widget_get_width (widget) > 0 ? gtk_widget_get_width (widget)
                                                                    : USUAL_WIDTH);
      *natural = tops[self->lines->len];
      return;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least;

      gtk_widget_measure (child, orientation, -1, &least, NULL, NULL, NULL);
      *minimum = *natural = MAX (*minimum, least);
    }
}

static void
find_rows_in_view (RushRosterView *self, const int *tops)
{
  double top = gtk_adjustment_get_value (self->scroll);
  double bottom = top + gtk_adjustment_get_page_size (self->scroll);
  guint first = 0;
  guint end = 0;

  for (guint i = 0; i < self->lines->len && tops[i] < bottom; i++)
    if (line_at (self, i)->group == NULL)
      {
        first += tops[i + 1] <= top;
        end++;
      }
  first -= MIN (first, SPARE_ROWS);
  end = MIN (end + SPARE_ROWS, self->n_beings);
  if (first == self->first && end == self->end)
    return;
  self->first = first;
  self->end = end;
  show_rows (self);
}

static void
rush_roster_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RushRosterView *self = RUSH_ROSTER_VIEW (widget);
  g_autofree int *tops = measure_lines (self, width);
  guint n_groups = 0;
  int scrolled;

  g_signal_handlers_block_by_func (self->scroll, gtk_widget_queue_allocate, self);
  gtk_adjustment_configure (self->scroll, gtk_adjustment_get_value (self->scroll), 0,
                            MAX (height, tops[self->lines->len]), height / 10.0, height * 0.9,
                            height);
  for (guint i = 0; i < self->lines->len && self->sought != 0; i++)
    if (line_at (self, i)->group == NULL && line_at (self, i)->being->id == self->sought)
      gtk_adjustment_clamp_page (self->scroll, tops[i > 0 ? i - 1 : 0], tops[i + 1]);
  self->sought = 0;
  g_signal_handlers_unblock_by_func (self->scroll, gtk_widget_queue_allocate, self);
  scrolled = (int) gtk_adjustment_get_value (self->scroll);
  find_rows_in_view (self, tops);

  for (guint i = 0; i < self->lines->len; i++)
    {
      guint nth = i - n_groups;
      GtkWidget *child = NULL;
      int least;

      if (line_at (self, i)->group != NULL)
        child = self->headings->pdata[n_groups++];
      else if (nth >= self->first && nth < self->end)
        child = row_for (self, nth);
      else
        continue;
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      least = MAX (least, width);
      gtk_widget_size_allocate (
          child, &(GtkAllocation){ 0, tops[i] - scrolled, least, height_of (child, least) }, -1);
    }
}

static void
rush_roster_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GtkAdjustment *scroll = RUSH_ROSTER_VIEW (widget)->scroll;
  graphene_rect_t bounds;

  GTK_WIDGET_CLASS (rush_roster_view_parent_class)->set_focus_child (widget, child);
  if (child != NULL && gtk_widget_compute_bounds (child, widget, &bounds))
    {
      double top = gtk_adjustment_get_value (scroll) + bounds.origin.y;

      gtk_adjustment_clamp_page (scroll, top, top + bounds.size.height);
    }
}

void
rush_roster_view_set_aim (RushRosterView *self, const RushAim *aim)
{
  self->aim = aim;
}

static void
rush_roster_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, RUSH_ROSTER_VIEW (object)->scroll);
}

/* It never scrolls sideways, so it keeps only the one adjustment. */
static void
rush_roster_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RushRosterView *self = RUSH_ROSTER_VIEW (object);

  if (id == PROP_VADJUSTMENT && g_set_object (&self->scroll, g_value_get_object (value))
      && self->scroll != NULL)
    g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (gtk_widget_queue_allocate),
                             self, G_CONNECT_SWAPPED);
}

static void
rush_roster_view_dispose (GObject *object)
{
  RushRosterView *self = RUSH_ROSTER_VIEW (object);

  rush_widget_unparent_children (self);
  g_clear_object (&self->scroll);
  g_clear_pointer (&self->lines, g_array_unref);
  g_clear_pointer (&self->headings, g_ptr_array_unref);
  g_clear_pointer (&self->rows, g_ptr_array_unref);

  G_OBJECT_CLASS (rush_roster_view_parent_class)->dispose (object);
}

static void
rush_roster_view_class_init (RushRosterViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rush_roster_view_get_property;
  object_class->set_property = rush_roster_view_set_property;
  object_class->dispose = rush_roster_view_dispose;
  widget_class->measure = rush_roster_view_measure;
  widget_class->size_allocate = rush_roster_view_size_allocate;
  widget_class->set_focus_child = rush_roster_view_set_focus_child;
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  gtk_widget_class_set_css_name (widget_class, "roster");
}

static void
rush_roster_view_init (RushRosterView *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (RushRosterLine));
  self->headings = g_ptr_array_new ();
  self->rows = g_ptr_array_new ();
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  /* The first row gives the height of them all. */
  add_child (self, self->rows, rush_fighter_row_new (FALSE));
}
