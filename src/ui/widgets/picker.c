#include "ui/widgets/picker.h"

#include "ui/widgets/widgets.h"
#include "ui/widgets/wrap-layout.h"

struct _RushPicker
{
  GtkWidget parent_instance;

  GtkWidget *chosen; /* Its button, or NULL */
};

G_DEFINE_FINAL_TYPE (RushPicker, rush_picker, GTK_TYPE_WIDGET)

static guint chosen_signal;

void
rush_picker_set_chosen (RushPicker *self, const char *id)
{
  self->chosen = NULL;
  RUSH_EACH_CHILD (button, self)
    {
      gboolean is_chosen = g_strcmp0 (g_object_get_data (G_OBJECT (button), "id"), id) == 0;

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), is_chosen);
      if (is_chosen)
        self->chosen = button;
    }
}

const char *
rush_picker_get_chosen (RushPicker *self)
{
  return self->chosen != NULL ? g_object_get_data (G_OBJECT (self->chosen), "id") : NULL;
}

static void
on_clicked (RushPicker *self, GObject *button)
{
  const char *id = g_object_get_data (button, "id");

  rush_picker_set_chosen (self, id);
  g_signal_emit (self, chosen_signal, 0, id);
}

GtkWidget *
rush_picker_add (RushPicker *self, const char *id, const char *title)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (title);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (button, "compact");
  g_object_set_data_full (G_OBJECT (button), "id", g_strdup (id), g_free);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_widget_set_parent (button, GTK_WIDGET (self));
  return button;
}

void
rush_picker_clear (RushPicker *self)
{
  self->chosen = NULL;
  rush_widget_unparent_children (self);
}

/* Tab stops once, at what is chosen. Left and Right go along the values, from line to line. */
static gboolean
rush_picker_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidgetClass *parent_class = GTK_WIDGET_CLASS (rush_picker_parent_class);
  GtkDirectionType onward =
      gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? GTK_DIR_LEFT : GTK_DIR_RIGHT;

  if (!rush_widget_has_keyboard (widget))
    return gtk_widget_grab_focus (widget);
  if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN)
    return parent_class->focus (widget, direction);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  parent_class->focus (widget, direction == onward ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
  return TRUE;
}

static gboolean
rush_picker_grab_focus (GtkWidget *widget)
{
  GtkWidget *chosen = RUSH_PICKER (widget)->chosen;

  return rush_widget_has_keyboard (widget) || (chosen != NULL && gtk_widget_grab_focus (chosen))
         || rush_widget_focus_first_child (widget);
}

static void
rush_picker_dispose (GObject *object)
{
  rush_picker_clear (RUSH_PICKER (object));

  G_OBJECT_CLASS (rush_picker_parent_class)->dispose (object);
}

static void
rush_picker_class_init (RushPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  G_OBJECT_CLASS (klass)->dispose = rush_picker_dispose;
  widget_class->focus = rush_picker_focus;
  widget_class->grab_focus = rush_picker_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "picker");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, RUSH_TYPE_WRAP_LAYOUT);
}

static void
rush_picker_init (RushPicker *self)
{
}
