#include "ui/play/log/log-view.h"

#include <glib/gi18n.h>

#include "ui/play/log/log-row.h"
#include "ui/widgets/widgets.h"

#define FIRST_REACH 8
#define ENTRIES_PER_PAGE 5
#define USUAL_ROW_HEIGHT 40.0

struct _RushLogView
{
  GtkWidget parent_instance;

  GtkWidget *hint;
  GtkWidget *scrollbar;
  GtkAdjustment *adjustment; /* Its value is the entry at the bottom edge, and may be a fraction */
  GPtrArray *entries;
  guint first_new;

  GPtrArray *rows; /* For the entries from first_row on */
  guint first_row;
  guint reach; /* How many rows it takes to fill the view, as far as is known */
  guint reach_source;
};

G_DEFINE_FINAL_TYPE (RushLogView, rush_log_view, GTK_TYPE_WIDGET)

static guint
bottom_entry (RushLogView *self)
{
  return (guint) ceil (gtk_adjustment_get_value (self->adjustment));
}

static GtkWidget *
take_row (RushLogView *self, guint position)
{
  guint index = position - self->first_row;
  GtkWidget *row = position >= self->first_row && index < self->rows->len
                       ? g_ptr_array_index (self->rows, index)
                       : NULL;

  if (row != NULL && rush_log_row_get_entry (row) == self->entries->pdata[position])
    return g_steal_pointer (&self->rows->pdata[index]);
  return rush_log_row_new (self->entries->pdata[position]);
}

static void
update_rows (RushLogView *self)
{
  guint end = MIN (MAX (bottom_entry (self) + 1, self->reach), self->entries->len);
  guint first = end - MIN (end, self->reach);
  GPtrArray *rows = g_ptr_array_sized_new (self->reach);
  GtkWidget *previous = self->hint;

  for (guint position = first; position < end; position++)
    g_ptr_array_add (rows, take_row (self, position));
  RUSH_EACH (GtkWidget, unused, self->rows)
    if (unused != NULL)
      gtk_widget_unparent (unused);

  for (guint i = 0; i < rows->len; previous = rows->pdata[i++])
    {
      if (gtk_widget_get_parent (rows->pdata[i]) == NULL)
        gtk_widget_insert_after (rows->pdata[i], GTK_WIDGET (self), previous);
      rush_widget_set_class (rows->pdata[i], "new", first + i >= self->first_new);
    }

  g_ptr_array_unref (self->rows);
  self->rows = rows;
  self->first_row = first;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static gboolean
reach_further (gpointer data)
{
  RushLogView *self = data;

  self->reach_source = 0;
  self->reach += self->reach / 2;
  update_rows (self);
  return G_SOURCE_REMOVE;
}

/* Where the first row starts, if the bottom entry is to end at the bottom edge. */
static int
find_top (RushLogView *self, int width, int height)
{
  guint bottom = bottom_entry (self);
  double cut_off = bottom - gtk_adjustment_get_value (self->adjustment);
  int top = height;

  for (guint i = 0; i < self->rows->len && self->first_row + i <= bottom; i++)
    {
      int row_height = rush_widget_height_for (self->rows->pdata[i], width);

      top -= self->first_row + i == bottom ? (int) (row_height * (1 - cut_off)) : row_height;
    }
  return self->first_row == 0 ? MIN (top, 0) : top;
}

static void
rush_log_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RushLogView *self = RUSH_LOG_VIEW (widget);
  GtkAllocation bar = { .height = height };
  int top = find_top (self, width, height);
  int y = top;
  gboolean has_gap;

  RUSH_EACH (GtkWidget, row, self->rows)
    {
      GtkAllocation place = { 0, y, width, rush_widget_height_for (row, width) };

      gtk_widget_size_allocate (row, &place, -1);
      y += place.height;
    }

  /* A fight leaves the log less room, and rows that are out of view would still be laid out. */
  if (top < -height && y > top)
    self->reach =
        MAX (FIRST_REACH, MIN (self->reach, self->rows->len * 2 * height / (guint) (y - top)));
  has_gap = top > 0 || (y < height && self->first_row + self->rows->len < self->entries->len);
  if (has_gap && self->rows->len < self->entries->len && self->reach_source == 0)
    self->reach_source = g_idle_add (reach_further, self);

  gtk_widget_set_child_visible (self->scrollbar,
                                self->rows->len < self->entries->len || y - top > height);
  bar.width = rush_widget_least_width (self->scrollbar);
  bar.x = width - bar.width;
  gtk_widget_size_allocate (self->scrollbar, &bar, -1);

  if (gtk_widget_get_visible (self->hint))
    gtk_widget_allocate (self->hint, width, rush_widget_height_for (self->hint, width), -1, NULL);
}

static void
rush_log_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (RUSH_LOG_VIEW (widget)->scrollbar, orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
scroll_by (RushLogView *self, double entries)
{
  gtk_adjustment_set_value (self->adjustment,
                            gtk_adjustment_get_value (self->adjustment) + entries);
}

static gboolean
on_scroll (RushLogView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean by_wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  scroll_by (self, by_wheel ? dy : dy / USUAL_ROW_HEIGHT);
  return GDK_EVENT_STOP;
}

static gboolean
on_scroll_key (GtkWidget *widget, GVariant *entries, gpointer unused)
{
  scroll_by (RUSH_LOG_VIEW (widget), g_variant_get_int32 (entries));
  return TRUE;
}

void
rush_log_view_set_log (RushLogView *self, const RushLogEntry *log)
{
  guint old_length = self->entries->len;
  guint kept = rush_log_sync (log, self->entries);
  guint length = self->entries->len;

  if (kept == old_length && kept == length)
    return;

  /* A log that was just opened has nothing new in it. */
  self->first_new = kept == 0 && length > 1 ? length : kept;
  gtk_widget_set_visible (self->hint, length == 0);

  g_signal_handlers_block_by_func (self->adjustment, update_rows, self);
  gtk_adjustment_configure (self->adjustment, length, 0, MAX (length, 1), 1, ENTRIES_PER_PAGE, 1);
  g_signal_handlers_unblock_by_func (self->adjustment, update_rows, self);
  update_rows (self);
}

static void
rush_log_view_dispose (GObject *object)
{
  RushLogView *self = RUSH_LOG_VIEW (object);

  g_clear_handle_id (&self->reach_source, g_source_remove);
  rush_widget_unparent_children (self);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_clear_pointer (&self->entries, g_ptr_array_unref);

  G_OBJECT_CLASS (rush_log_view_parent_class)->dispose (object);
}

static void
rush_log_view_class_init (RushLogViewClass *klass)
{
  static const struct
  {
    guint key;
    int entries;
  } keys[] = {
    { GDK_KEY_Up, -1 },
    { GDK_KEY_Down, 1 },
    { GDK_KEY_Page_Up, -ENTRIES_PER_PAGE },
    { GDK_KEY_Page_Down, ENTRIES_PER_PAGE },
    { GDK_KEY_Home, -G_MAXINT },
    { GDK_KEY_End, G_MAXINT },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rush_log_view_dispose;
  widget_class->measure = rush_log_view_measure;
  widget_class->size_allocate = rush_log_view_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "log");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LOG);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i].key, 0, on_scroll_key, "i",
                                  keys[i].entries);
}

static void
rush_log_view_init (RushLogView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->entries = rush_record_list_new ();
  self->rows = g_ptr_array_new ();
  self->reach = FIRST_REACH;

  self->hint = rush_paragraph_new (_ ("Every roll and change is written here, with its working. "
                                      "Click Dice, or type 2d6+1 and press Enter."),
                                   "hint");
  gtk_widget_set_parent (self->hint, widget);

  self->adjustment = gtk_adjustment_new (0, 0, 1, 1, ENTRIES_PER_PAGE, 1);
  self->scrollbar = gtk_scrollbar_new (GTK_ORIENTATION_VERTICAL, self->adjustment);
  gtk_widget_set_parent (self->scrollbar, widget);
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (update_rows), self);

  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, wheel);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);
  rush_widget_set_label (self, _ ("Log"));
}
