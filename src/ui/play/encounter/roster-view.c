#include "ui/play/encounter/roster-view.h"

#include "ui/play/encounter/fighter-row.h"
#include "ui/play/encounter/group-heading.h"
#include "ui/widgets/widgets.h"

/* So many rows are kept past each edge, so that Tab and the arrow keys have somewhere to go. */
#define SPARE_ROWS 1

/* A roster of at least so many lines is set closer. */
#define CROWDED_LINES 12

/* A scrolled window asks for a height without giving a width, and headings wrap. */
#define USUAL_WIDTH 320

/* At least this height gets rows, since a roster may grow with the change that it is to show. */
#define USUAL_HEIGHT 300

/* A range counts creatures from the top of the roster. */
typedef struct
{
  guint first;
  guint end;
} Range;

struct _RushRosterView
{
  GtkWidget parent_instance;

  const RushFightSelection *selection;
  GtkAdjustment *scroll;
  GtkSizeGroup *strike_column; /* It widens for a button that says why it is futile */
  GArray *lines;
  GPtrArray *headings; /* One for each group */
  GPtrArray *rows;     /* The Nth creature has row N modulo their number */
  Range shown;         /* The creatures that have rows */
  int scroll_to_id;    /* 0 if there is no creature to scroll to */
  guint follow_source;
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

static GtkWidget *
row_for (RushRosterView *self, guint nth)
{
  return g_ptr_array_index (self->rows, nth % self->rows->len);
}

/* Returns where each line starts, and lastly where they all end. The caller frees the array. */
static int *
measure_lines (RushRosterView *self)
{
  int *tops = g_new0 (int, self->lines->len + 1);
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int row_height = rush_widget_height_for (self->rows->pdata[0], -1);
  guint n_groups = 0;

  for (guint i = 0; i < self->lines->len; i++)
    tops[i + 1] = tops[i]
                  + (line_at (self, i)->group != NULL ? rush_widget_height_for (
                         self->headings->pdata[n_groups++], width > 0 ? width : USUAL_WIDTH)
                                                      : row_height);
  return tops;
}

/* Returns where a view @height tall must start, to show the creature to scroll to and the line
 * above it. */
static int
find_top (RushRosterView *self, const int *tops, int height)
{
  int top = (int) gtk_adjustment_get_value (self->scroll);

  for (guint i = 1; i < self->lines->len && self->scroll_to_id != 0; i++)
    if (line_at (self, i)->group == NULL && line_at (self, i)->creature->id == self->scroll_to_id)
      top = MIN (MAX (top, tops[i + 1] - height), tops[i - 1]);
  return MAX (MIN (top, tops[self->lines->len] - height), 0);
}

static Range
find_creatures (RushRosterView *self, const int *tops, int top, int height)
{
  Range range = { 0 };

  for (guint i = 0; i < self->lines->len && tops[i] < top + height; i++)
    if (line_at (self, i)->group == NULL)
      {
        range.first += tops[i + 1] <= top;
        range.end++;
      }
  return range;
}

static void
show_rows (RushRosterView *self, Range shown)
{
  guint nth = 0;

  self->shown = shown;
  while (self->rows->len < shown.end - shown.first)
    add_child (self, self->rows, rush_fighter_row_new (self->strike_column));
  for (guint i = shown.first; i < shown.first + self->rows->len; i++)
    gtk_widget_set_child_visible (row_for (self, i), i < shown.end);
  /* In GTK 4.8 a child that becomes visible again does not make its parent draw again. */
  gtk_widget_queue_draw (GTK_WIDGET (self));

  for (guint i = 0; i < self->lines->len && nth < shown.end; i++)
    if (line_at (self, i)->group == NULL && nth++ >= shown.first)
      {
        GtkWidget *row = row_for (self, nth - 1);

        rush_fighter_row_show (RUSH_FIGHTER_ROW (row), self->selection,
                               line_at (self, i)->creature);
        rush_widget_set_class (row, "even", nth % 2 == 0);
      }
}

/* Returns the creatures in view, and the spare ones around them. */
static Range
choose_shown (RushRosterView *self)
{
  g_autofree int *tops = measure_lines (self);
  int height = MAX ((int) gtk_adjustment_get_page_size (self->scroll), USUAL_HEIGHT);
  Range range = find_creatures (self, tops, find_top (self, tops, height), height);

  return (Range){ range.first - MIN (range.first, SPARE_ROWS),
                  MIN (range.end + SPARE_ROWS, self->lines->len - self->headings->len) };
}

/* Never call this during a layout, where GTK 4.8 would lose the change. */
static void
follow_view (RushRosterView *self)
{
  Range shown = choose_shown (self);

  g_clear_handle_id (&self->follow_source, g_source_remove);
  if (shown.first != self->shown.first || shown.end != self->shown.end)
    show_rows (self, shown);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
rush_roster_view_update (RushRosterView *self, int scroll_to_id)
{
  guint n_groups = 0;

  g_array_unref (self->lines);
  self->lines = rush_roster_list (self->selection->campaign);
  rush_widget_set_class (self, "crowded", self->lines->len >= CROWDED_LINES);
  for (guint i = 0; i < self->lines->len; i++)
    if (line_at (self, i)->group != NULL)
      {
        if (n_groups == self->headings->len)
          add_child (self, self->headings, rush_group_heading_new (self->strike_column));
        rush_group_heading_show (self->headings->pdata[n_groups++], self->selection,
                                 line_at (self, i), self->lines->len >= CROWDED_LINES);
      }
  while (self->headings->len > n_groups)
    rush_widget_remove (g_ptr_array_steal_index (self->headings, n_groups));

  if (scroll_to_id != 0)
    self->scroll_to_id = scroll_to_id;
  show_rows (self, choose_shown (self));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
rush_roster_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  RushRosterView *self = RUSH_ROSTER_VIEW (widget);
  g_autofree int *tops = NULL;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      tops = measure_lines (self);
      *natural = tops[self->lines->len];
      return;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    *minimum = *natural = MAX (*minimum, rush_widget_least_width (child));
}

static void
rush_roster_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RushRosterView *self = RUSH_ROSTER_VIEW (widget);
  g_autofree int *tops = measure_lines (self);
  int scrolled = find_top (self, tops, height);
  Range wanted = find_creatures (self, tops, scrolled, height);
  guint n_groups = 0;

  self->scroll_to_id = 0;
  g_signal_handlers_block_by_func (self->scroll, follow_view, self);
  gtk_adjustment_configure (self->scroll, scrolled, 0, MAX (height, tops[self->lines->len]),
                            height / 10.0, height * 0.9, height);
  g_signal_handlers_unblock_by_func (self->scroll, follow_view, self);
  if ((wanted.first < self->shown.first || wanted.end > self->shown.end)
      && self->follow_source == 0)
    self->follow_source = g_idle_add_once ((GSourceOnceFunc) follow_view, self);

  for (guint i = 0; i < self->lines->len; i++)
    {
      guint nth = i - n_groups;
      GtkWidget *child = NULL;
      int least;

      if (line_at (self, i)->group != NULL)
        child = self->headings->pdata[n_groups++];
      else if (nth >= self->shown.first && nth < self->shown.end)
        child = row_for (self, nth);
      else
        continue;
      least = MAX (rush_widget_least_width (child), width);
      gtk_widget_size_allocate (
          child,
          &(GtkAllocation){ 0, tops[i] - scrolled, least, rush_widget_height_for (child, least) },
          -1);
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
rush_roster_view_set_selection (RushRosterView *self, const RushFightSelection *selection)
{
  self->selection = selection;
}

static void
rush_roster_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, RUSH_ROSTER_VIEW (object)->scroll);
}

/* The roster never scrolls sideways, so it keeps only the vertical adjustment. */
static void
rush_roster_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RushRosterView *self = RUSH_ROSTER_VIEW (object);

  if (id == PROP_VADJUSTMENT && g_set_object (&self->scroll, g_value_get_object (value))
      && self->scroll != NULL)
    g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (follow_view), self,
                             G_CONNECT_SWAPPED);
}

static void
rush_roster_view_dispose (GObject *object)
{
  RushRosterView *self = RUSH_ROSTER_VIEW (object);

  g_clear_handle_id (&self->follow_source, g_source_remove);
  rush_widget_unparent_children (self);
  g_clear_object (&self->scroll);
  g_clear_object (&self->strike_column);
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
  self->strike_column = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->headings = g_ptr_array_new ();
  self->rows = g_ptr_array_new ();
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  /* The first row gives the height of them all. */
  add_child (self, self->rows, rush_fighter_row_new (self->strike_column));
}
