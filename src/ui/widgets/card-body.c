#include "ui/widgets/card-body.h"

#include "ui/widgets/accessible-rows.h"
#include "ui/widgets/canvas.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>
#include <math.h>

/* A card up to this tall is painted whole, so that scrolling never paints it again. */
#define PAINTED_WHOLE 900

/* A taller one is painted this far beyond the view. */
#define OVERSCAN 240

/* Accessible rows are made once scrolling has paused for so many milliseconds. */
#define ACCESSIBLE_ROWS_DELAY 250

/* A body is at least so many ems wide, or a table would be split column by column. */
#define NARROWEST 11

typedef struct
{
  double top;
  double bottom;
} VerticalRange;

struct _RushCardBody
{
  GtkWidget parent;

  RushCard *card;
  GArray *badges;
  GArray *highlights;
  int marked;

  RushTypesetter *typesetter; /* The layout and the widths were made with it */
  RushLayout *layout;
  RushWidths widths; /* 0 until measured */

  GtkAdjustment *scroll; /* While it is mapped in a scrolled window */
  VerticalRange painted;
  RushAccessibleRows *accessible_rows;
  guint accessible_rows_source;

  int reveal_row;
  gboolean reveal_focus;
};

G_DEFINE_FINAL_TYPE (RushCardBody, rush_card_body, GTK_TYPE_WIDGET)

enum
{
  SPAN_ACTIVATED,
  ROW_CHOSEN,
  MENU_WANTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
drop_layout (RushCardBody *self)
{
  g_clear_pointer (&self->layout, rush_layout_free);
  self->widths = (RushWidths){ 0 };
}

static void
follow_style (RushCardBody *self)
{
  RushTypesetter *typesetter = rush_widget_get_typesetter (GTK_WIDGET (self));

  if (typesetter == self->typesetter)
    return;
  drop_layout (self);
  g_clear_pointer (&self->typesetter, rush_typesetter_unref);
  self->typesetter = rush_typesetter_ref (typesetter);
}

static const RushLayout *
layout_for (RushCardBody *self, int width)
{
  follow_style (self);
  if (self->layout == NULL || rush_layout_width (self->layout) != width)
    {
      g_clear_pointer (&self->layout, rush_layout_free);
      self->layout =
          rush_layout_new (self->card, self->typesetter,
                           &(RushFrame){ width, .untitled = TRUE, .badges = self->badges });
    }
  return self->layout;
}

const RushLayout *
rush_card_body_get_layout (RushCardBody *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));

  return width > 0 ? layout_for (self, width) : NULL;
}

RushWidths
rush_card_body_get_widths (RushCardBody *self)
{
  follow_style (self);
  if (self->widths.natural == 0)
    self->widths = rush_card_measure (self->card, self->typesetter, self->badges);
  return self->widths;
}

const RushCard *
rush_card_body_get_card (RushCardBody *self)
{
  return self->card;
}

/* Returns how far down its scrolled window's content @widget lies. */
static double
scroll_offset (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkWidget *content = gtk_viewport_get_child (GTK_VIEWPORT (viewport));
  graphene_rect_t own;
  graphene_rect_t whole;

  if (!gtk_widget_compute_bounds (widget, content, &own)
      || !gtk_widget_compute_bounds (content, content, &whole))
    return 0;
  return own.origin.y - whole.origin.y + gtk_widget_get_margin_top (content);
}

/* Returns the part of the body that is in view or within @margin of it. If there is none, the
 * range ends above its top. */
static VerticalRange
near_view (RushCardBody *self, double margin)
{
  VerticalRange whole = { 0, gtk_widget_get_height (GTK_WIDGET (self)) };
  double top;

  if (self->scroll == NULL)
    return whole;
  top = gtk_adjustment_get_value (self->scroll) - scroll_offset (GTK_WIDGET (self));
  return (VerticalRange){ fmax (top - margin, 0),
                          fmin (top + gtk_adjustment_get_page_size (self->scroll) + margin,
                                whole.bottom) };
}

gboolean
rush_card_body_is_in_view (RushCardBody *self)
{
  VerticalRange view = near_view (self, 0);

  return gtk_widget_get_mapped (GTK_WIDGET (self)) && view.top < view.bottom;
}

void
rush_card_body_check_view (RushCardBody *self)
{
  VerticalRange view = near_view (self, 0);

  if (view.top < view.bottom
      && (view.top < self->painted.top || view.bottom > self->painted.bottom))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
cover_with_accessible_rows (gpointer data)
{
  RushCardBody *self = data;
  const RushLayout *layout = rush_card_body_get_layout (self);

  self->accessible_rows_source = 0;
  if (layout != NULL)
    rush_accessible_rows_cover (self->accessible_rows, layout, self->badges, self->painted.top,
                                self->painted.bottom);
}

static void
paint_chosen_span (RushCardBody *self, const RushPainter *painter)
{
  const RushSpan *span = NULL;
  RushRect rect;

  if (rush_accessible_rows_get_focus (self->accessible_rows, self->layout, &span, &rect) != NULL
      && span != NULL)
    painter->fill (
        painter->canvas, (RushRect){ rect.x - 2, rect.y, rect.width + 4, rect.height }, 3,
        rush_palette_color (rush_typesetter_theme (self->typesetter)->palette, RUSH_INK_BADGE));
}

static void
rush_card_body_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RushCardBody *self = RUSH_CARD_BODY (widget);
  const RushLayout *layout = rush_card_body_get_layout (self);
  RushPainter painter = rush_snapshot_painter (snapshot);
  int height = gtk_widget_get_height (widget);

  self->painted = (VerticalRange){ 0 };
  if (layout == NULL || !rush_card_body_is_in_view (self))
    return;
  self->painted =
      height <= PAINTED_WHOLE ? (VerticalRange){ 0, height } : near_view (self, OVERSCAN);
  for (guint i = 0; self->highlights != NULL && i < self->highlights->len; i++)
    rush_layout_paint_highlight (layout, &painter,
                                 g_array_index (self->highlights, RushHighlight, i).row,
                                 g_array_index (self->highlights, RushHighlight, i).column);
  if (self->marked >= 0)
    rush_layout_paint_highlight (layout, &painter, self->marked, -1);
  paint_chosen_span (self, &painter);
  rush_layout_paint (layout, &painter, self->painted.top, self->painted.bottom);
  if (gtk_widget_get_focus_child (widget) != NULL)
    gtk_widget_snapshot_child (widget, gtk_widget_get_focus_child (widget), snapshot);

  g_clear_handle_id (&self->accessible_rows_source, g_source_remove);
  self->accessible_rows_source =
      g_timeout_add_once (ACCESSIBLE_ROWS_DELAY, cover_with_accessible_rows, self);
}

static GtkSizeRequestMode
rush_card_body_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rush_card_body_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  RushCardBody *self = RUSH_CARD_BODY (widget);

  follow_style (self);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = (int) rush_typesetter_em (self->typesetter, NARROWEST);
  /* GTK 4.8 also asks for a height at no width in particular, whose layout would never be
   * shown. */
  else if (for_size > rush_typesetter_em (self->typesetter, NARROWEST))
    *minimum = *natural = (int) ceil (rush_layout_height (layout_for (self, for_size)));
}

static void
rush_card_body_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RushCardBody *self = RUSH_CARD_BODY (widget);

  rush_accessible_rows_allocate (self->accessible_rows, layout_for (self, width));
}

static void
rush_card_body_map (GtkWidget *widget)
{
  RushCardBody *self = RUSH_CARD_BODY (widget);
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);

  GTK_WIDGET_CLASS (rush_card_body_parent_class)->map (widget);
  if (viewport == NULL)
    return;
  self->scroll = g_object_ref (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)));
  g_signal_connect_swapped (self->scroll, "value-changed", G_CALLBACK (rush_card_body_check_view),
                            self);
  g_signal_connect_swapped (self->scroll, "changed", G_CALLBACK (rush_card_body_check_view), self);
}

static void
rush_card_body_unmap (GtkWidget *widget)
{
  RushCardBody *self = RUSH_CARD_BODY (widget);

  if (self->scroll != NULL)
    g_signal_handlers_disconnect_by_data (self->scroll, self);
  g_clear_object (&self->scroll);
  GTK_WIDGET_CLASS (rush_card_body_parent_class)->unmap (widget);
}

/* Returns the row of the card's table that @region is, or -1. */
static int
table_row (RushCardBody *self, const RushRegion *region)
{
  return region != NULL && region->block == rush_card_table (self->card) ? region->row : -1;
}

static void
choose (RushCardBody *self, const RushRegion *region, const RushSpan *span)
{
  /* Either signal may replace the card that the span belongs to. */
  RushCard *card = rush_card_ref (self->card);

  if (span != NULL)
    g_signal_emit (self, signals[SPAN_ACTIVATED], 0, span);
  else if (table_row (self, region) >= 0)
    g_signal_emit (self, signals[ROW_CHOSEN], 0, region->row);
  rush_card_unref (card);
}

static gboolean
rush_card_body_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RushCardBody *self = RUSH_CARD_BODY (widget);
  const RushLayout *layout = rush_card_body_get_layout (self);

  if (layout == NULL || !rush_accessible_rows_move (self->accessible_rows, layout, direction))
    return FALSE;
  if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN)
    choose (self, rush_accessible_rows_get_focus (self->accessible_rows, layout, NULL, NULL), NULL);
  return TRUE;
}

static gboolean
on_key (RushCardBody *self, guint key, guint code, GdkModifierType modifiers)
{
  const RushLayout *layout = rush_card_body_get_layout (self);
  const RushSpan *span = NULL;
  const RushRegion *region =
      layout != NULL ? rush_accessible_rows_get_focus (self->accessible_rows, layout, &span, NULL)
                     : NULL;

  if (region == NULL || (modifiers & GDK_CONTROL_MASK) != 0)
    return FALSE;
  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK) != 0))
    g_signal_emit (self, signals[MENU_WANTED], 0, table_row (self, region),
                   region->rect.x + region->rect.width / 2, region->rect.y + region->rect.height);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    choose (self, region, span);
  else
    return FALSE;
  return TRUE;
}

static void
on_click (RushCardBody *self, int n_presses, double x, double y, GtkGestureSingle *click)
{
  const RushLayout *layout = rush_card_body_get_layout (self);
  int index = rush_layout_region_at (layout, x, y);
  const RushRegion *region = index >= 0 ? rush_layout_region (layout, index) : NULL;

  if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY)
    g_signal_emit (self, signals[MENU_WANTED], 0, table_row (self, region), x, y);
  else if (gtk_gesture_single_get_current_button (click) == GDK_BUTTON_PRIMARY)
    choose (self, region, rush_layout_span_at (layout, x, y));
}

static void
on_motion (RushCardBody *self, double x, double y)
{
  const RushLayout *layout = rush_card_body_get_layout (self);
  gboolean over = layout != NULL && rush_layout_span_at (layout, x, y) != NULL;

  if (over != (gtk_widget_get_cursor (GTK_WIDGET (self)) != NULL))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), over ? "pointer" : NULL);
}

/* Scrolls as little as shows the whole card, or else puts the row in the middle. */
static void
scroll_to (RushCardBody *self, const RushRegion *region)
{
  GtkWidget *frame = gtk_widget_get_parent (GTK_WIDGET (self));
  double page = gtk_adjustment_get_page_size (self->scroll);
  double value = gtk_adjustment_get_value (self->scroll);
  double air = rush_typesetter_em (self->typesetter, 0.7);
  double top = scroll_offset (frame) - air;
  double bottom = top + gtk_widget_get_allocated_height (frame) + 2 * air;
  double row = region != NULL ? scroll_offset (GTK_WIDGET (self)) + region->rect.y : 0;

  if (region == NULL || bottom - top <= page)
    gtk_adjustment_clamp_page (self->scroll, top, bottom);
  else if (row < value || row + region->rect.height > value + page)
    gtk_adjustment_set_value (self->scroll, fmax (top, row - page / 2));
}

static void
reveal (gpointer widget)
{
  RushCardBody *self = RUSH_CARD_BODY (widget);
  const RushLayout *layout = rush_card_body_get_layout (self);
  int index;

  if (layout == NULL || self->scroll == NULL)
    return;
  index = self->reveal_row >= 0 ? rush_layout_find_row (layout, self->reveal_row) : -1;
  if (self->reveal_focus && rush_layout_n_regions (layout) > 0)
    {
      GtkViewport *viewport = GTK_VIEWPORT (gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT));

      gtk_viewport_set_scroll_to_focus (viewport, FALSE);
      rush_accessible_rows_focus (self->accessible_rows, layout, MAX (index, 0));
      gtk_viewport_set_scroll_to_focus (viewport, TRUE);
    }
  scroll_to (self, index >= 0 ? rush_layout_region (layout, index) : NULL);
}

void
rush_card_body_reveal (RushCardBody *self, int row, gboolean take_focus)
{
  self->reveal_row = row;
  self->reveal_focus = take_focus;
  rush_widget_after_layout (self, reveal);
}

void
rush_card_body_set_card (RushCardBody *self, const RushCard *card)
{
  if (rush_card_equal (self->card, card))
    return;
  rush_card_unref (self->card);
  self->card = rush_card_ref (card);
  self->marked = -1;
  drop_layout (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Keeps @array in @kept and returns TRUE, unless that holds the same bytes. NULL counts as
 * empty. */
static gboolean
replace_array (GArray **kept, GArray *array)
{
  guint length = array != NULL ? array->len : 0;

  if (length == (*kept != NULL ? (*kept)->len : 0)
      && (length == 0
          || memcmp ((*kept)->data, array->data, (gsize) length * g_array_get_element_size (array))
                 == 0))
    return FALSE;
  g_clear_pointer (kept, g_array_unref);
  *kept = length > 0 ? g_array_ref (array) : NULL;
  return TRUE;
}

void
rush_card_body_set_badges (RushCardBody *self, GArray *badges)
{
  if (!replace_array (&self->badges, badges))
    return;
  drop_layout (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rush_card_body_set_highlights (RushCardBody *self, GArray *highlights)
{
  if (replace_array (&self->highlights, highlights))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rush_card_body_mark_row (RushCardBody *self, int row)
{
  if (self->marked != row)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->marked = row;
}

gboolean
rush_card_body_is_lit (RushCardBody *self, int row)
{
  for (guint i = 0; self->highlights != NULL && i < self->highlights->len; i++)
    if (g_array_index (self->highlights, RushHighlight, i).row == row)
      return TRUE;
  return self->marked == row;
}

static void
rush_card_body_dispose (GObject *object)
{
  RushCardBody *self = RUSH_CARD_BODY (object);

  g_clear_handle_id (&self->accessible_rows_source, g_source_remove);
  g_clear_pointer (&self->accessible_rows, rush_accessible_rows_free);
  drop_layout (self);
  g_clear_pointer (&self->typesetter, rush_typesetter_unref);
  g_clear_pointer (&self->card, rush_card_unref);
  g_clear_pointer (&self->badges, g_array_unref);
  g_clear_pointer (&self->highlights, g_array_unref);
  G_OBJECT_CLASS (rush_card_body_parent_class)->dispose (object);
}

static void
rush_card_body_class_init (RushCardBodyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rush_card_body_dispose;
  widget_class->get_request_mode = rush_card_body_get_request_mode;
  widget_class->measure = rush_card_body_measure;
  widget_class->size_allocate = rush_card_body_size_allocate;
  widget_class->snapshot = rush_card_body_snapshot;
  widget_class->map = rush_card_body_map;
  widget_class->unmap = rush_card_body_unmap;
  widget_class->focus = rush_card_body_focus;
  gtk_widget_class_set_css_name (widget_class, "cardbody");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);

  signals[SPAN_ACTIVATED] = g_signal_new ("span-activated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                          NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[ROW_CHOSEN] = g_signal_new ("row-chosen", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                      G_TYPE_NONE, 1, G_TYPE_INT);
  signals[MENU_WANTED] = g_signal_new ("menu-wanted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 3, G_TYPE_INT, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void
add_controller (RushCardBody *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
rush_card_body_init (RushCardBody *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->card = rush_card_new (NULL, NULL, NULL);
  self->marked = -1;
  self->accessible_rows = rush_accessible_rows_new (GTK_WIDGET (self));
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  add_controller (self, click, "released", G_CALLBACK (on_click));
  add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  add_controller (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key));
  add_controller (self, gtk_event_controller_focus_new (), "leave",
                  G_CALLBACK (gtk_widget_queue_draw));
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
