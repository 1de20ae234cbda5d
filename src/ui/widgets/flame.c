#include "ui/widgets/flame.h"

#include "ui/widgets/widgets.h"

/* The drawing's own units, in a square. */
#define SIDE 100.0

struct _RushFlame
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (RushFlame, rush_flame, GTK_TYPE_WIDGET)

static void
use_color (GtkWidget *widget, cairo_t *cr, const char *name)
{
  GdkRGBA color = rush_widget_lookup_color (widget, name);

  gdk_cairo_set_source_rgba (cr, &color);
}

static void
fill_tongue (cairo_t *cr, double scale)
{
  cairo_save (cr);
  cairo_translate (cr, 68, 44);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, -14, 0, -16, -14, -9, -23);
  cairo_curve_to (cr, -4, -30, 0, -34, -1, -43);
  cairo_curve_to (cr, 9, -34, 13, -24, 13, -14);
  cairo_curve_to (cr, 13, -6, 8, 0, 0, 0);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
stroke_line (cairo_t *cr, double width, double x1, double y1, double x2, double y2)
{
  cairo_set_line_width (cr, width);
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
  cairo_stroke (cr);
}

static void
rush_flame_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  float side = (float) MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, side, side));

  cairo_scale (cr, side / SIDE, side / SIDE);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  use_color (widget, cr, "rush_ember");
  fill_tongue (cr, 1);
  use_color (widget, cr, "rush_paper");
  fill_tongue (cr, 0.42);

  use_color (widget, cr, "rush_faded");
  stroke_line (cr, 3, 22, 78, 67, 45);

  use_color (widget, cr, "rush_ink");
  stroke_line (cr, 4, 48, 53, 48, 94);
  stroke_line (cr, 5, 32, 96, 64, 96);
  cairo_set_line_width (cr, 3);
  cairo_move_to (cr, 48, 72);
  cairo_curve_to (cr, 56, 86, 70, 82, 69, 70);
  cairo_stroke (cr);
  cairo_arc (cr, 69, 69, 4, 0, 2 * G_PI);
  cairo_fill (cr);

  cairo_destroy (cr);
}

static void
rush_flame_class_init (RushFlameClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = rush_flame_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rush_flame_init (RushFlame *self)
{
}
