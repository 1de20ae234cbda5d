#include "ui/prep/print/paper-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/widgets/widgets.h"

/* A rendering is all that a worker touches. The widget leaves it alone while one runs. */
typedef struct
{
  GPtrArray *sections;
  RushPaperKind kind;
  RushPaperSize size;
  RushPaper *paper; /* Packed once for all pages and sizes */
  guint page;
  int width; /* The room for the image, in the screen's own pixels */
  int height;
} Rendering;

struct _RushPaperPreview
{
  AdwBin parent_instance;

  GtkDrawingArea *sheet;
  GtkLabel *position;

  Rendering *rendering; /* NULL until there is something to show */
  cairo_surface_t *image;
  guint page;
  guint n_pages;
  gboolean busy;
  gboolean stale; /* Something changed while it was busy */
};

G_DEFINE_FINAL_TYPE (RushPaperPreview, rush_paper_preview, ADW_TYPE_BIN)

static void redraw (RushPaperPreview *self);

static void
rendering_clear (gpointer data)
{
  Rendering *rendering = data;

  g_ptr_array_unref (rendering->sections);
  g_clear_pointer (&rendering->paper, rush_paper_free);
}

static void
rendering_unref (gpointer rendering)
{
  g_atomic_rc_box_release_full (rendering, rendering_clear);
}

static void
render_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Rendering *rendering = data;
  cairo_surface_t *image;
  cairo_t *cr;
  double width;
  double height;
  double scale;

  rush_paper_measure (rendering->kind, rendering->size, &width, &height);
  if (rendering->paper == NULL)
    rendering->paper = rush_paper_new (rendering->sections, rendering->kind, width, height);
  rendering->page = MIN (rendering->page, rush_paper_n_pages (rendering->paper) - 1);
  scale = fmin (rendering->width / width, rendering->height / height);
  image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) fmax (1, round (width * scale)),
                                      (int) fmax (1, round (height * scale)));
  cr = cairo_create (image);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  rush_paper_draw (rendering->paper, rendering->page, cr);
  cairo_destroy (cr);
  g_task_return_pointer (task, image, (GDestroyNotify) cairo_surface_destroy);
}

static void
show_position (RushPaperPreview *self)
{
  g_autofree char *text = g_strdup_printf (_ ("Page %u of %u"), self->page + 1, self->n_pages);

  gtk_label_set_text (self->position, text);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.back", self->page > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.on", self->page + 1 < self->n_pages);
}

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (RushPaperPreview) self = data;
  const Rendering *rendering = g_task_get_task_data (G_TASK (result));

  self->busy = FALSE;
  if (!gtk_widget_get_realized (GTK_WIDGET (self)))
    return;
  g_clear_pointer (&self->image, cairo_surface_destroy);
  self->image = g_task_propagate_pointer (G_TASK (result), NULL);
  self->n_pages = rush_paper_n_pages (rendering->paper);
  self->page = MIN (self->page, self->n_pages - 1);
  show_position (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->sheet));
  if (self->stale)
    redraw (self);
}

static void
redraw (RushPaperPreview *self)
{
  GtkWidget *sheet = GTK_WIDGET (self->sheet);
  g_autoptr (GTask) task = NULL;

  self->stale = self->busy;
  if (self->busy || self->rendering == NULL || gtk_widget_get_width (sheet) == 0)
    return;
  self->busy = TRUE;
  self->rendering->page = self->page;
  self->rendering->width = gtk_widget_get_width (sheet) * gtk_widget_get_scale_factor (sheet);
  self->rendering->height = gtk_widget_get_height (sheet) * gtk_widget_get_scale_factor (sheet);
  /* With no source object, the worker never holds the last reference to a widget. */
  task = g_task_new (NULL, NULL, on_drawn, g_object_ref (self));
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->rendering), rendering_unref);
  g_task_run_in_thread (task, render_in_thread);
}

static void
draw_sheet (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_surface_t *image = RUSH_PAPER_PREVIEW (data)->image;
  double across;
  double down;
  double scale;

  if (image == NULL)
    return;
  across = cairo_image_surface_get_width (image);
  down = cairo_image_surface_get_height (image);
  scale = fmin (width / across, height / down);
  cairo_translate (cr, round ((width - across * scale) / 2), round ((height - down * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_rectangle (cr, 0.5, 0.5, across - 1, down - 1);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

void
rush_paper_preview_turn (RushPaperPreview *self, int pages)
{
  int page = (int) self->page + pages;

  if (page < 0 || page >= (int) self->n_pages)
    return;
  self->page = page;
  show_position (self);
  redraw (self);
}

static void
on_turn (GtkWidget *widget, const char *action, GVariant *unused)
{
  rush_paper_preview_turn (RUSH_PAPER_PREVIEW (widget),
                           g_str_equal (action, "preview.on") ? 1 : -1);
}

void
rush_paper_preview_show (RushPaperPreview *self, GPtrArray *sections, RushPaperKind kind,
                         RushPaperSize size)
{
  if (self->rendering != NULL && self->rendering->kind != kind)
    self->page = 0;
  g_clear_pointer (&self->rendering, rendering_unref);
  self->rendering = g_atomic_rc_box_new (Rendering);
  *self->rendering = (Rendering){ g_ptr_array_ref (sections), kind, size };
  redraw (self);
}

static void
rush_paper_preview_finalize (GObject *object)
{
  RushPaperPreview *self = RUSH_PAPER_PREVIEW (object);

  g_clear_pointer (&self->rendering, rendering_unref);
  g_clear_pointer (&self->image, cairo_surface_destroy);
  G_OBJECT_CLASS (rush_paper_preview_parent_class)->finalize (object);
}

static void
rush_paper_preview_class_init (RushPaperPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_paper_preview_finalize;
  RUSH_SET_TEMPLATE (widget_class, "prep/print/paper-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, RushPaperPreview, sheet);
  gtk_widget_class_bind_template_child (widget_class, RushPaperPreview, position);
  gtk_widget_class_bind_template_callback (widget_class, redraw);
  gtk_widget_class_install_action (widget_class, "preview.back", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "preview.on", NULL, on_turn);
}

static void
rush_paper_preview_init (RushPaperPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->sheet, draw_sheet, self, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.back", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.on", FALSE);
}
