#include "ui/prep/editor/cell-grid.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/words.h"
#include "rules/book/table-edit.h"
#include "ui/prep/editor/fields.h"
#include "ui/widgets/widgets.h"

#define ROWS_PER_NOTCH 3
#define PIXELS_PER_ROW 12 /* Of a touchpad's travel */
#define ROWS_MEASURED 200 /* For a column's width */
#define WIDEST_COLUMN 60

struct _RushCellGrid
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkGrid *grid;
  GtkAdjustment *rows; /* Its value is the first row on show */

  RushTable *table;
  GPtrArray *entries; /* Slot after slot: the key's, and then one for each column */
  guint width;
  guint n_shown;
  guint top;
  guint row;
  int column;
  gboolean filling;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE (RushCellGrid, rush_cell_grid, ADW_TYPE_BIN)

static guint
place_of (gpointer entry)
{
  return GPOINTER_TO_UINT (g_object_get_data (entry, "place"));
}

static RushRow *
row_of (RushCellGrid *self, gpointer entry)
{
  return self->table->rows->pdata[self->top + place_of (entry) / self->width];
}

/* Returns the cell that @entry edits, or NULL if it edits a row's key. */
static RushCell *
cell_of (RushCellGrid *self, gpointer entry)
{
  guint column = place_of (entry) % self->width;

  return column > 0 ? row_of (self, entry)->cells->pdata[column - 1] : NULL;
}

static void
fill_entry (RushCellGrid *self, GtkEntry *entry)
{
  guint number = self->top + place_of (entry) / self->width;
  const RushCell *cell = cell_of (self, entry);
  g_autofree char *key = cell == NULL ? rush_row_get_key (row_of (self, entry)) : NULL;
  const char *text = cell == NULL ? key : cell->text != NULL ? cell->text : "";
  gboolean linked = cell != NULL && rush_cell_has_links (cell);
  g_autofree char *label = cell == NULL ? g_strdup_printf (_ ("Roll of row %u"), number + 1)
                                        : g_strdup_printf (_ ("Row %u, column %u"), number + 1,
                                                           place_of (entry) % self->width);

  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), text))
    gtk_editable_set_text (GTK_EDITABLE (entry), text);
  rush_widget_set_label (entry, label);
  rush_widget_set_class (entry, "at-cursor", number == self->row);
  if (linked != (gtk_entry_get_icon_name (entry, GTK_ENTRY_ICON_SECONDARY) != NULL))
    g_object_set (
        entry, "secondary-icon-name", linked ? "insert-link-symbolic" : NULL,
        "secondary-icon-tooltip-text",
        linked ? _ ("This cell links to another entry. Click to unlink it (Ctrl+U)") : NULL, NULL);
}

static void
fill (RushCellGrid *self)
{
  self->top = MIN ((guint) round (gtk_adjustment_get_value (self->rows)),
                   self->table->rows->len - self->n_shown);
  self->filling = TRUE;
  RUSH_EACH (GtkWidget, entry, self->entries)
    {
      gboolean shown = entry_index / self->width < self->n_shown;

      gtk_widget_set_visible (entry, shown);
      if (shown)
        fill_entry (self, GTK_ENTRY (entry));
    }
  self->filling = FALSE;
}

static gboolean
has_keyboard_in_cell (RushCellGrid *self)
{
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->grid));

  return rush_widget_has_keyboard (self) && g_ptr_array_find (self->entries, focus, NULL);
}

/* The entry that had the keyboard holds another row now, so typing must not go on in it. */
static void
on_scrolled (RushCellGrid *self)
{
  guint top = self->top;
  gboolean in_cell = has_keyboard_in_cell (self);

  fill (self);
  if (in_cell && (self->top != top || self->row >= self->top + self->n_shown))
    rush_cell_grid_go (self, (int) CLAMP (self->row, self->top, self->top + self->n_shown - 1),
                       self->column);
}

static void
on_changed (GtkEntry *entry, RushCellGrid *self)
{
  g_autofree char *text = NULL;

  if (self->filling)
    return;
  text = rush_text_squeeze (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
  if (cell_of (self, entry) == NULL)
    rush_row_set_key (row_of (self, entry), text);
  else
    rush_field_parse (rush_record_type_find_field (&rush_cell_type, "text"), cell_of (self, entry),
                      text, NULL);
}

static void
on_unlink (GtkEntry *entry, GtkEntryIconPosition position, RushCellGrid *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "form.step", NULL);
  rush_cell_unlink (cell_of (self, entry));
  fill (self);
}

static void
on_entered (GtkEventController *focus, RushCellGrid *self)
{
  guint place = place_of (gtk_event_controller_get_widget (focus));

  self->row = self->top + place / self->width;
  self->column = (int) (place % self->width) - 1;
  RUSH_EACH (GtkWidget, entry, self->entries)
    rush_widget_set_class (entry, "at-cursor", entry_index / self->width == place / self->width);
}

static void
add_slot (RushCellGrid *self)
{
  guint slot = self->entries->len / self->width;

  for (guint i = 0; i < self->width; i++)
    {
      GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "max-width-chars", 4,
                                       "enable-undo", FALSE, "xalign", i == 0 ? 0.5 : 0.0, NULL);
      GtkEventController *focus = gtk_event_controller_focus_new ();

      g_object_set_data (G_OBJECT (entry), "place", GUINT_TO_POINTER (self->entries->len));
      rush_widget_set_class (entry, "even", slot % 2 == 1);
      g_signal_connect (entry, "changed", G_CALLBACK (on_changed), self);
      g_signal_connect (entry, "icon-release", G_CALLBACK (on_unlink), self);
      g_signal_connect (focus, "enter", G_CALLBACK (on_entered), self);
      gtk_widget_add_controller (entry, focus);
      gtk_grid_attach (self->grid, entry, (int) i, (int) slot + 1, 1, 1);
      g_ptr_array_add (self->entries, entry);
    }
}

static void
fit (RushCellGrid *self)
{
  double room = gtk_adjustment_get_page_size (gtk_scrolled_window_get_vadjustment (self->scroller));
  guint n_rows = self->table->rows->len;
  int height;

  g_clear_handle_id (&self->fit_source, g_source_remove);
  gtk_widget_measure (gtk_grid_get_child_at (self->grid, 1, 0), GTK_ORIENTATION_VERTICAL, -1,
                      &height, NULL, NULL, NULL);
  self->n_shown = MIN (n_rows, (guint) MAX (1, (int) room / MAX (1, height) - 1));
  while (self->entries->len < self->n_shown * self->width)
    add_slot (self);

  g_signal_handlers_block_by_func (self->rows, on_scrolled, self);
  gtk_adjustment_configure (self->rows, self->top, 0, n_rows, 1, self->n_shown, self->n_shown);
  g_signal_handlers_unblock_by_func (self->rows, on_scrolled, self);
  on_scrolled (self);
}

static void
on_idle (gpointer data)
{
  RUSH_CELL_GRID (data)->fit_source = 0;
  fit (data);
}

/* Widgets cannot be added while sizes are being handed out. */
static void
on_resized (RushCellGrid *self)
{
  if (self->fit_source == 0 && self->table != NULL)
    self->fit_source = g_idle_add_once (on_idle, self);
}

void
rush_cell_grid_go (RushCellGrid *self, int row, int column)
{
  guint wanted = (guint) CLAMP (row, 0, (int) self->table->rows->len - 1);

  g_signal_handlers_block_by_func (self->rows, on_scrolled, self);
  gtk_adjustment_clamp_page (self->rows, wanted, wanted + 1);
  g_signal_handlers_unblock_by_func (self->rows, on_scrolled, self);
  self->row = wanted;
  self->column = CLAMP (column, -1, (int) self->width - 2);
  fill (self);
  gtk_widget_grab_focus (
      self->entries->pdata[(wanted - self->top) * self->width + self->column + 1]);
  gtk_widget_activate_action (GTK_WIDGET (self), "form.step", NULL);
}

/* Tab goes through every cell, also those out of view. With Ctrl it leaves them. */
static gboolean
on_tab (RushCellGrid *self, GdkModifierType state)
{
  gboolean back = (state & GDK_SHIFT_MASK) != 0;
  int width = (int) self->width;
  int cell = (int) self->row * width + self->column + 1 + (back ? -1 : 1);

  if ((state & GDK_CONTROL_MASK) != 0)
    {
      gtk_widget_set_can_focus (GTK_WIDGET (self), FALSE);
      g_signal_emit_by_name (gtk_widget_get_root (GTK_WIDGET (self)), "move-focus",
                             back ? GTK_DIR_TAB_BACKWARD : GTK_DIR_TAB_FORWARD);
      gtk_widget_set_can_focus (GTK_WIDGET (self), TRUE);
      return GDK_EVENT_STOP;
    }
  if (cell < 0 || cell / width >= (int) self->table->rows->len)
    return GDK_EVENT_PROPAGATE;
  rush_cell_grid_go (self, cell / width, cell % width - 1);
  return GDK_EVENT_STOP;
}

static gboolean
on_key (RushCellGrid *self, guint key, guint code, GdkModifierType state)
{
  int row = (int) self->row;

  if (!has_keyboard_in_cell (self))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    return on_tab (self, state);
  if (key == GDK_KEY_u && (state & GDK_CONTROL_MASK) != 0 && self->column >= 0)
    {
      on_unlink (GTK_ENTRY (gtk_widget_get_focus_child (GTK_WIDGET (self->grid))),
                 GTK_ENTRY_ICON_SECONDARY, self);
      return GDK_EVENT_STOP;
    }

  if (key == GDK_KEY_Down || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    row++;
  else if (key == GDK_KEY_Up && row > 0)
    row--;
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    row += key == GDK_KEY_Page_Down ? (int) self->n_shown : -(int) self->n_shown;
  else if ((key == GDK_KEY_Home || key == GDK_KEY_End) && (state & GDK_CONTROL_MASK) != 0)
    row = key == GDK_KEY_Home ? 0 : G_MAXINT;
  else
    return GDK_EVENT_PROPAGATE;
  rush_cell_grid_go (self, row, self->column);
  return GDK_EVENT_STOP;
}

static gboolean
on_wheel (RushCellGrid *self, double dx, double dy, GtkEventController *wheel)
{
  gboolean in_notches = gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (wheel))
                        == GDK_SCROLL_UNIT_WHEEL;

  if (dy == 0 || (gtk_event_controller_get_current_event_state (wheel) & GDK_SHIFT_MASK) != 0)
    return GDK_EVENT_PROPAGATE;
  gtk_adjustment_set_value (self->rows,
                            gtk_adjustment_get_value (self->rows)
                                + (in_notches ? dy * ROWS_PER_NOTCH : dy / PIXELS_PER_ROW));
  return GDK_EVENT_STOP;
}

static void
add_heading (RushCellGrid *self, RushColumn *column, guint index)
{
  g_autofree char *label = g_strdup_printf (_ ("Heading of column %u"), index + 1);
  glong longest = column->title != NULL ? g_utf8_strlen (column->title, -1) : 0;
  GtkWidget *entry = rush_field_entry_new (column, "title", label, 1);
  gboolean is_prose;

  for (guint i = 0; i < MIN (self->table->rows->len, ROWS_MEASURED); i++)
    {
      const RushCell *cell = ((RushRow *) self->table->rows->pdata[i])->cells->pdata[index];

      longest =
          MAX (longest, cell->text != NULL ? g_utf8_strlen (cell->text, WIDEST_COLUMN * 2) : 0);
    }
  is_prose =
      column->type == RUSH_COLUMN_TEXT && (longest > 8 || column->title == NULL || index == 0);
  g_object_set (entry, "width-chars", (int) CLAMP (longest + 1, 4, 16), "max-width-chars",
                (int) CLAMP (longest + 1, 4, WIDEST_COLUMN), "hexpand", is_prose,
                "placeholder-text", column->id != NULL ? column->id : _ ("Heading"), NULL);
  gtk_widget_remove_css_class (entry, "compact");
  gtk_widget_add_css_class (entry, "column-heading");
  gtk_grid_attach (self->grid, entry, (int) index + 1, 0, 1, 1);
}

static void
build (RushCellGrid *self)
{
  GtkWidget *key = rush_field_entry_new (self->table, "key", _ ("Heading of the rolls"), 8);

  g_ptr_array_set_size (self->entries, 0);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL;)
    gtk_grid_remove (self->grid, child);

  self->width = self->table->columns->len + 1;
  g_object_set (key, "placeholder-text", C_ ("noun", "Roll"), "xalign", 0.5, NULL);
  gtk_widget_remove_css_class (key, "compact");
  gtk_widget_add_css_class (key, "column-heading");
  gtk_grid_attach (self->grid, key, 0, 0, 1, 1);
  RUSH_EACH (RushColumn, column, self->table->columns)
    add_heading (self, column, column_index);
}

void
rush_cell_grid_set_table (RushCellGrid *self, RushTable *table)
{
  g_autoptr (RushTable) before = self->table;

  self->table = rush_record_ref (table);
  self->row = MIN (self->row, table->rows->len - 1);
  if (before != table || self->width != table->columns->len + 1)
    build (self);
  fit (self);
}

guint
rush_cell_grid_get_row (RushCellGrid *self)
{
  return self->row;
}

int
rush_cell_grid_get_column (RushCellGrid *self)
{
  return self->column;
}

static void
rush_cell_grid_finalize (GObject *object)
{
  RushCellGrid *self = RUSH_CELL_GRID (object);

  g_clear_handle_id (&self->fit_source, g_source_remove);
  g_clear_pointer (&self->table, rush_record_unref);
  g_ptr_array_unref (self->entries);

  G_OBJECT_CLASS (rush_cell_grid_parent_class)->finalize (object);
}

static void
rush_cell_grid_class_init (RushCellGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_cell_grid_finalize;
  RUSH_SET_TEMPLATE (widget_class, "prep/editor/cell-grid.ui");
  gtk_widget_class_bind_template_child (widget_class, RushCellGrid, scroller);
  gtk_widget_class_bind_template_child (widget_class, RushCellGrid, grid);
  gtk_widget_class_bind_template_child (widget_class, RushCellGrid, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_wheel);
}

static void
rush_cell_grid_init (RushCellGrid *self)
{
  self->entries = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (self->rows, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller),
                           "notify::page-size", G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
}
