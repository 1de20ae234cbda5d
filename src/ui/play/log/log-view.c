#include "ui/play/log/log-view.h"

#include "ui/play/log/log-row.h"
#include "ui/widgets/record-model.h"
#include "ui/widgets/widgets.h"

/* A GtkListView lays out 200 rows however few are in view. So the list takes only as many of the
 * latest entries as fill it, this many at a time, and the rest once it is scrolled near its top. */
#define ENTRIES_AT_ONCE 20
#define EDGE 60 /* How near the top that is, in pixels */

struct _RushLogView
{
  AdwBin parent_instance;

  GtkWidget *hint;
  GtkWidget *list;
  GtkAdjustment *scroll;
  RushRecordModel *model;

  GPtrArray *entries;
  guint first_listed;
  guint first_new;
  guint earlier_source;
  gboolean stays_at_end; /* The referee has not scrolled up since the log last changed. */
};

G_DEFINE_FINAL_TYPE (RushLogView, rush_log_view, ADW_TYPE_BIN)

static void
on_setup (RushLogView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (RUSH_TYPE_LOG_ROW, NULL));
}

static void
on_bind (RushLogView *self, GtkListItem *item)
{
  const RushLogEntry *entry = rush_record_item_get (gtk_list_item_get_item (item));
  RushLogRow *row = RUSH_LOG_ROW (gtk_list_item_get_child (item));

  rush_log_row_show (row, entry);
  rush_widget_set_class (row, "new", entry->position >= self->first_new);
  gtk_list_item_set_activatable (item, entry->table != NULL);
}

/* A click on a roll on a table goes to the row that was rolled. */
static void
on_activate (RushLogView *self, guint position)
{
  const RushLogEntry *entry = g_ptr_array_index (self->entries, self->first_listed + position);
  g_autofree char *address = g_strdup_printf ("table/%s/%d", entry->table, entry->row);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.go", "s", address);
}

static gboolean
is_at_end (RushLogView *self)
{
  return gtk_adjustment_get_value (self->scroll) + gtk_adjustment_get_page_size (self->scroll)
         >= gtk_adjustment_get_upper (self->scroll);
}

static void
seek_last_row (RushLogView *self)
{
  if (self->entries->len > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                                self->entries->len - self->first_listed - 1);
}

static void
list_from (RushLogView *self, int first)
{
  self->first_listed = MAX (first, 0);
  rush_record_model_set (self->model, self->entries, self->first_listed);
}

/* The list view of GTK 4.8 cannot scroll to a row that it has not measured. It may then lack the
 * rows for the value that it reports until it is told to scroll again, and does not draw when they
 * come. */
static void
scroll_to_end (gpointer data)
{
  RushLogView *self = data;

  if (!gtk_widget_get_mapped (self->list))
    return;
  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_upper (self->scroll));
  if (gtk_adjustment_get_value (self->scroll) > 0)
    g_signal_emit_by_name (self->scroll, "value-changed");
  else
    seek_last_row (self);
  gtk_widget_queue_draw (self->list);
}

static void
keep_at_end (RushLogView *self)
{
  if (self->stays_at_end)
    rush_widget_after_layout (self, scroll_to_end);
}

static gboolean
list_earlier (gpointer data)
{
  RushLogView *self = data;

  self->earlier_source = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && gtk_adjustment_get_value (self->scroll) < EDGE)
    list_from (self, self->stays_at_end ? (int) self->first_listed - ENTRIES_AT_ONCE : 0);
  return G_SOURCE_REMOVE;
}

/* A list view changes its range while it is laid out, so both scrolling and adding rows wait until
 * that is over. */
static void
on_range_changed (RushLogView *self)
{
  if (!is_at_end (self))
    keep_at_end (self);
  if (self->first_listed > 0 && self->earlier_source == 0)
    self->earlier_source = g_idle_add (list_earlier, self);
}

static void
on_scrolled (RushLogView *self)
{
  self->stays_at_end = is_at_end (self);
  on_range_changed (self);
}

static gboolean
on_scroll_key (GtkWidget *widget, GVariant *pages, gpointer unused)
{
  GtkAdjustment *scroll = RUSH_LOG_VIEW (widget)->scroll;
  double distance = g_variant_get_double (pages) * gtk_adjustment_get_page_size (scroll);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + distance);
  return TRUE;
}

static gboolean
on_home (GtkWidget *widget, GVariant *args, gpointer unused)
{
  RushLogView *self = RUSH_LOG_VIEW (widget);

  /* A list that is filled afresh starts at its top. */
  list_from (self, (int) self->entries->len);
  list_from (self, 0);
  self->stays_at_end = FALSE;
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
  RUSH_EACH_CHILD (item, self->list)
    if (gtk_widget_get_first_child (item) != NULL)
      rush_widget_set_class (gtk_widget_get_first_child (item), "new", FALSE);

  gtk_widget_set_visible (self->hint, length == 0);
  list_from (self, (int) length - ENTRIES_AT_ONCE);
  seek_last_row (self);
  self->stays_at_end = TRUE;
  keep_at_end (self);
}

static void
rush_log_view_finalize (GObject *object)
{
  g_clear_handle_id (&RUSH_LOG_VIEW (object)->earlier_source, g_source_remove);
  g_ptr_array_unref (RUSH_LOG_VIEW (object)->entries);

  G_OBJECT_CLASS (rush_log_view_parent_class)->finalize (object);
}

static void
rush_log_view_class_init (RushLogViewClass *klass)
{
  /* The log is one stop for Tab, so these keys scroll it instead of moving from row to row. */
  static const struct
  {
    guint key;
    double pages;
  } keys[] = {
    { GDK_KEY_Up, -0.2 },       { GDK_KEY_Down, 0.2 },     { GDK_KEY_Page_Up, -0.9 },
    { GDK_KEY_Page_Down, 0.9 }, { GDK_KEY_End, G_MAXINT },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_log_view_finalize;
  g_type_ensure (RUSH_TYPE_RECORD_MODEL);
  gtk_widget_class_set_css_name (widget_class, "log");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LOG);
  RUSH_SET_TEMPLATE (widget_class, "play/log/log-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RushLogView, hint);
  gtk_widget_class_bind_template_child (widget_class, RushLogView, list);
  gtk_widget_class_bind_template_child (widget_class, RushLogView, scroll);
  gtk_widget_class_bind_template_child (widget_class, RushLogView, model);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_range_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, keep_at_end);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i].key, 0, on_scroll_key, "d", keys[i].pages);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, on_home, NULL);
}

static void
rush_log_view_init (RushLogView *self)
{
  self->entries = rush_record_list_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
