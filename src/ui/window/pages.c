#include "ui/window/pages.h"

#include <glib/gi18n.h>

#include "ui/pages/backups-page.h"
#include "ui/pages/creation/creation-page.h"
#include "ui/pages/help-page.h"
#include "ui/pages/recap-page.h"
#include "ui/pages/rules-page.h"
#include "ui/widgets/style.h"
#include "ui/widgets/widgets.h"
#include "ui/window/shortcuts.h"

#define NARROW_PAGE 600
#define WIDE_PAGE 860

const RushPageKind rush_page_kinds[] = {
  { "backups", N_ ("Backups"), rush_backups_page_new, NARROW_PAGE },
  { "help", N_ ("Help"), rush_help_page_new, WIDE_PAGE },
  { "rules", N_ ("Rules"), rush_rules_page_new, WIDE_PAGE },
  { "recap", N_ ("Recap"), rush_recap_page_new, NARROW_PAGE },
  { "new-character", N_ ("New Character"), rush_creation_page_new, WIDE_PAGE },
  { "shortcuts", N_ ("Keyboard Shortcuts"), rush_shortcuts_page_new, NARROW_PAGE },
  { NULL },
};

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
  GtkBuilder *builder = gtk_builder_new_from_resource (RUSH_UI_PATH "window/page-frame.ui");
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
