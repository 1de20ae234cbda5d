#include "ui/play/log/log-pane.h"

#include "ui/play/log/dice-box.h"
#include "ui/play/log/log-view.h"
#include "ui/widgets/notes.h"
#include "ui/widgets/widgets.h"

struct _RushLogPane
{
  GtkBox parent_instance;

  RushDocument *document;
  GtkToggleButton *log_tab;
  GtkToggleButton *notes_tab;
  GtkStack *stack;
  RushLogView *log;
  RushNotes *notes; /* Made when first shown */
  GtkMenuButton *dice_button;
};

G_DEFINE_FINAL_TYPE (RushLogPane, rush_log_pane, GTK_TYPE_BOX)

static void
on_notes_toggled (RushLogPane *self)
{
  if (!gtk_toggle_button_get_active (self->notes_tab))
    {
      gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->log));
      return;
    }

  if (self->notes == NULL)
    {
      self->notes = RUSH_NOTES (rush_notes_new (self->document, 0));
      gtk_stack_add_child (self->stack, GTK_WIDGET (self->notes));
    }
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->notes));
  gtk_widget_grab_focus (GTK_WIDGET (self->notes));
}

static void
create_dice_box (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, rush_dice_box_new (RUSH_LOG_PANE (self)->document));
}

static void
update (RushLogPane *self)
{
  rush_log_view_set_log (self->log, rush_document_get_campaign (self->document)->log);
}

void
rush_log_pane_open (RushLogPane *self, const char *name)
{
  gtk_toggle_button_set_active (g_str_equal (name, "notes") ? self->notes_tab : self->log_tab,
                                TRUE);

  if (g_str_equal (name, "dice"))
    gtk_menu_button_popup (self->dice_button);
  else
    gtk_widget_grab_focus (gtk_stack_get_visible_child (self->stack));
}

gboolean
rush_log_pane_shows_log (RushLogPane *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self->log));
}

static void
rush_log_pane_dispose (GObject *object)
{
  RushLogPane *self = RUSH_LOG_PANE (object);

  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (rush_log_pane_parent_class)->dispose (object);
}

static void
rush_log_pane_class_init (RushLogPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rush_log_pane_dispose;

  g_type_ensure (RUSH_TYPE_LOG_VIEW);
  RUSH_SET_TEMPLATE (widget_class, "play/log/log-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, RushLogPane, log_tab);
  gtk_widget_class_bind_template_child (widget_class, RushLogPane, notes_tab);
  gtk_widget_class_bind_template_child (widget_class, RushLogPane, stack);
  gtk_widget_class_bind_template_child (widget_class, RushLogPane, log);
  gtk_widget_class_bind_template_child (widget_class, RushLogPane, dice_button);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_toggled);
}

static void
rush_log_pane_init (RushLogPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->dice_button, create_dice_box, self, NULL);
}

GtkWidget *
rush_log_pane_new (RushDocument *document)
{
  RushLogPane *self = g_object_new (RUSH_TYPE_LOG_PANE, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}
