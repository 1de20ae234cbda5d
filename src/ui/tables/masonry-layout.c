#include "ui/tables/masonry-layout.h"

#include "render/packing.h"
#include "ui/tables/canvas.h"
#include "ui/tables/card-view.h"

#define GAP 8

/* What a card's border and padding in tables.css take of its width. */
#define INSET 12

struct _RushMasonryLayout
{
  GtkLayoutManager parent;
  double column_ems;
};

G_DEFINE_FINAL_TYPE (RushMasonryLayout, rush_masonry_layout, GTK_TYPE_LAYOUT_MANAGER)

static int
least_width (GtkWidget *child)
{
  int width;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

static RushCardBody *
body_of (GtkWidget *child)
{
  return rush_card_view_get_body (RUSH_CARD_VIEW (child));
}

/* Returns the height that the cards take. */
static int
arrange (RushMasonryLayout *self, GtkWidget *widget, int width, gboolean allocate)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  g_autoptr (RushPacker) packer = NULL;
  RushTypesetter *setter;
  RushGrid grid;
  double bottom = 0;

  if (first == NULL)
    return 0;
  setter = rush_widget_get_typesetter (GTK_WIDGET (body_of (first)));
  grid = rush_grid_for (width, rush_typesetter_em (setter, self->column_ems), GAP);
  packer = rush_packer_new (&grid, 0);
  for (GtkWidget *child = first; child != NULL; child = gtk_widget_get_next_sibling (child))
    {
      RushWidths widths = rush_card_body_get_widths (body_of (child));
      int least = least_width (child);
      RushRect slot;
      guint span;
      int height;

      widths.minimum = MAX (widths.minimum, least - INSET);
      span = rush_grid_span_for (&grid, widths, INSET);
      least = MAX (least, (int) rush_grid_span_width (&grid, span));
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, least, NULL, &height, NULL, NULL);
      rush_packer_place (packer, span, height, &slot);
      bottom = MAX (bottom, slot.y + height);
      if (!allocate)
        continue;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        slot.x = width - slot.x - least;
      gtk_widget_size_allocate (child,
                                &(GtkAllocation){ (int) slot.x, (int) slot.y, least, height }, -1);
      rush_card_body_check_view (body_of (child));
    }
  return (int) bottom;
}

static GtkSizeRequestMode
get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation, int for_size,
         int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  int widest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int width = least_width (child);

      widest = MAX (widest, width);
    }
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = widest;
  /* A scrolled window also asks about the least width, which is never the one that it gives. */
  else if (for_size > widest)
    *minimum = *natural = arrange (RUSH_MASONRY_LAYOUT (manager), widget, for_size, FALSE);
}

static void
allocate (GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  arrange (RUSH_MASONRY_LAYOUT (manager), widget, width, TRUE);
}

static void
rush_masonry_layout_class_init (RushMasonryLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->get_request_mode = get_request_mode;
  manager_class->measure = measure;
  manager_class->allocate = allocate;
}

static void
rush_masonry_layout_init (RushMasonryLayout *self)
{
}

GtkLayoutManager *
rush_masonry_layout_new (double column_ems)
{
  RushMasonryLayout *self = g_object_new (RUSH_TYPE_MASONRY_LAYOUT, NULL);

  self->column_ems = column_ems;
  return GTK_LAYOUT_MANAGER (self);
}
