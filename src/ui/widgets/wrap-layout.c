#include "ui/widgets/wrap-layout.h"

#include "ui/widgets/widgets.h"

#define GAP 4

struct _RushWrapLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (RushWrapLayout, rush_wrap_layout, GTK_TYPE_LAYOUT_MANAGER)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
next_shown (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
child_width (GtkWidget *child, int room)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (least, MIN (natural, room));
}

/* Returns the first child of the next line. */
static GtkWidget *
measure_line (GtkWidget *child, int room, int *height)
{
  *height = 0;
  for (int x = 0; child != NULL; child = next_shown (child))
    {
      int width = child_width (child, room);

      if (x > 0 && x + width > room)
        break;
      *height = MAX (*height, rush_widget_height_for (child, width));
      x += width + GAP;
    }
  return child;
}

static void
rush_wrap_layout_measure (GtkLayoutManager *manager, GtkWidget *widget, GtkOrientation orientation,
                          int for_size, int *minimum, int *natural, int *minimum_baseline,
                          int *natural_baseline)
{
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  int widest = 0;
  int total = 0;

  while (child != NULL)
    {
      int size;

      if (orientation == GTK_ORIENTATION_VERTICAL)
        child = measure_line (child, for_size < 0 ? G_MAXINT : for_size, &size);
      else
        {
          widest = MAX (widest, child_width (child, 0));
          size = child_width (child, G_MAXINT);
          child = next_shown (child);
        }
      total += size + (child != NULL ? GAP : 0);
    }

  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? total : widest;
  *natural = total;
}

static void
rush_wrap_layout_allocate (GtkLayoutManager *manager, GtkWidget *widget, int room, int height,
                           int baseline)
{
  gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  GtkAllocation place = { 0 };

  while (child != NULL)
    {
      GtkWidget *next_line = measure_line (child, room, &place.height);

      for (int x = 0; child != next_line; child = next_shown (child))
        {
          place.width = child_width (child, room);
          place.x = mirrored ? room - x - place.width : x;
          gtk_widget_size_allocate (child, &place, -1);
          x += place.width + GAP;
        }
      place.y += place.height + GAP;
    }
}

static GtkSizeRequestMode
rush_wrap_layout_get_request_mode (GtkLayoutManager *manager, GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rush_wrap_layout_class_init (RushWrapLayoutClass *klass)
{
  GtkLayoutManagerClass *layout_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  layout_class->get_request_mode = rush_wrap_layout_get_request_mode;
  layout_class->measure = rush_wrap_layout_measure;
  layout_class->allocate = rush_wrap_layout_allocate;
}

static void
rush_wrap_layout_init (RushWrapLayout *self)
{
}
