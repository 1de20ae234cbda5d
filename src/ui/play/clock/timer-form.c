#include "ui/play/clock/timer-form.h"

#include "base/quote.h"
#include "ui/widgets/rolled-entry.h"
#include "ui/widgets/widgets.h"

struct _RushTimerForm
{
  GtkBox parent_instance;

  GtkEntry *name;
  GtkEntry *amount;
};

G_DEFINE_FINAL_TYPE (RushTimerForm, rush_timer_form, GTK_TYPE_BOX)

/* Returns the text of @entry, or else its placeholder, as a quoted word. The caller frees it. */
static char *
read_entry (GtkEntry *entry)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));

  return rush_quote_word (*text != '\0' ? text : gtk_entry_get_placeholder_text (entry));
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *unit)
{
  RushTimerForm *self = RUSH_TIMER_FORM (widget);
  g_autofree char *name = read_entry (self->name);
  g_autofree char *amount = read_entry (self->amount);
  g_autofree char *line =
      g_strdup_printf ("timer %s %s %s", name, amount, g_variant_get_string (unit, NULL));

  gtk_widget_activate_action (widget, RUSH_ROLLED_ACTION, "s", line);
}

static void
on_enter (GtkWidget *self)
{
  gtk_widget_activate_action (self, "timer.start", "s", "turns");
}

static void
rush_timer_form_class_init (RushTimerFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "timer.start", "s", on_start);
  RUSH_SET_TEMPLATE (widget_class, "play/clock/timer-form.ui");
  gtk_widget_class_bind_template_child (widget_class, RushTimerForm, name);
  gtk_widget_class_bind_template_child (widget_class, RushTimerForm, amount);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
}

static void
rush_timer_form_init (RushTimerForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
