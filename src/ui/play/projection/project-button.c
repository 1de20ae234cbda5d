#include "ui/play/projection/project-button.h"

#include <glib/gi18n.h>

#include "ui/play/projection/controls.h"
#include "ui/widgets/widgets.h"

struct _RushProjectButton
{
  GtkBox parent_instance;

  GtkPicture *thumbnail;
  GtkLabel *label;
  GtkMenuButton *menu_button;

  RushPresenter *presenter;
};

G_DEFINE_FINAL_TYPE (RushProjectButton, rush_project_button, GTK_TYPE_BOX)

static void
update (RushProjectButton *self)
{
  gboolean on = rush_presenter_is_on (self->presenter);
  const char *text = on ? rush_presenter_describe (self->presenter) : C_ ("verb", "Project");

  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), on);
  if (!g_str_equal (text, gtk_label_get_text (self->label)))
    gtk_label_set_text (self->label, text);
}

static void
ensure_controls (GtkMenuButton *button, gpointer presenter)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, rush_controls_new (presenter));
}

static void
rush_project_button_class_init (RushProjectButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  RUSH_SET_TEMPLATE (widget_class, "play/projection/projector-button.ui");
  gtk_widget_class_bind_template_child (widget_class, RushProjectButton, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, RushProjectButton, label);
  gtk_widget_class_bind_template_child (widget_class, RushProjectButton, menu_button);
}

static void
rush_project_button_init (RushProjectButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rush_project_button_new (RushPresenter *presenter)
{
  RushProjectButton *self = g_object_new (RUSH_TYPE_PROJECT_BUTTON, NULL);

  self->presenter = presenter;
  gtk_picture_set_paintable (self->thumbnail, GDK_PAINTABLE (rush_presenter_get_view (presenter)));
  gtk_menu_button_set_create_popup_func (self->menu_button, ensure_controls, presenter, NULL);
  g_signal_connect_object (presenter, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
