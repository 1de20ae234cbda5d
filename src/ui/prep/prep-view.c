#include "ui/prep/prep-view.h"

#include <glib/gi18n.h>

#include "ui/editor/own-page.h"
#include "ui/import/import-page.h"
#include "ui/prep/plans-page.h"
#include "ui/prep/treasure-page.h"
#include "ui/print/print-page.h"
#include "ui/style.h"
#include "ui/widgets/picker.h"

static const struct
{
  const char *name;
  const char *title;
  GtkWidget *(*new_page) (RushDocument *document);
} sections[] = {
  { "encounters", N_ ("Encounters"), rush_plans_page_new },
  { "treasure", N_ ("Treasure"), rush_treasure_page_new },
  { "import", N_ ("Import"), rush_import_page_new },
  { "own", N_ ("My Entries"), rush_own_page_new },
  { "print", N_ ("Print"), rush_print_page_new },
};

struct _RushPrepView
{
  AdwBin parent_instance;

  RushPicker *tabs;
  GtkStack *pages;

  RushDocument *document;
};

G_DEFINE_FINAL_TYPE (RushPrepView, rush_prep_view, ADW_TYPE_BIN)

GtkWidget *
rush_prep_view_show (RushPrepView *self, const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_str_equal (sections[i].name, name))
      {
        if (gtk_stack_get_child_by_name (self->pages, name) == NULL)
          gtk_stack_add_named (self->pages, sections[i].new_page (self->document), name);
        gtk_stack_set_visible_child_name (self->pages, name);
        rush_picker_set_chosen (self->tabs, name);
      }
  return gtk_stack_get_visible_child (self->pages);
}

static void
on_chosen (RushPrepView *self, const char *name)
{
  rush_prep_view_show (self, name);
}

static void
rush_prep_view_finalize (GObject *object)
{
  g_object_unref (RUSH_PREP_VIEW (object)->document);

  G_OBJECT_CLASS (rush_prep_view_parent_class)->finalize (object);
}

static void
rush_prep_view_class_init (RushPrepViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_prep_view_finalize;
  g_type_ensure (RUSH_TYPE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, RUSH_UI_PATH "prep-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RushPrepView, tabs);
  gtk_widget_class_bind_template_child (widget_class, RushPrepView, pages);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
rush_prep_view_init (RushPrepView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    rush_picker_add (self->tabs, sections[i].name, _(sections[i].title));
}

GtkWidget *
rush_prep_view_new (RushDocument *document)
{
  RushPrepView *self = g_object_new (RUSH_TYPE_PREP_VIEW, NULL);

  self->document = g_object_ref (document);
  rush_prep_view_show (self, sections[0].name);
  return GTK_WIDGET (self);
}
