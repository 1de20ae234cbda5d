#include "ui/widgets/page-frame.h"

#include "ui/widgets/widgets.h"

static GtkWidget *
column_new (GtkWidget *page, int width)
{
  GtkWidget *column = g_object_new (ADW_TYPE_CLAMP, "child", page, "maximum-size", width,
                                    "tightening-threshold", width, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE, NULL);

  gtk_widget_add_css_class (page, "page-column");
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}

GtkWidget *
rush_page_frame_new (const char *title, GtkWidget *page, int width)
{
  GtkBuilder *builder = gtk_builder_new_from_resource (RUSH_UI_PATH "widgets/page-frame.ui");
  GObject *frame = g_object_ref (gtk_builder_get_object (builder, "frame"));
  GtkWidget *content = width > 0 ? column_new (page, width) : page;

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  g_object_set_data (G_OBJECT (page), "page-title", gtk_builder_get_object (builder, "title"));
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (frame), content);
  g_object_unref (builder);
  g_object_force_floating (frame);
  return GTK_WIDGET (frame);
}

void
rush_page_set_title (GtkWidget *page, const char *title)
{
  rush_label_update (g_object_get_data (G_OBJECT (page), "page-title"), title);
}
