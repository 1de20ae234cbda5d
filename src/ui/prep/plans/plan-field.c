#include "ui/prep/plans/plan-field.h"

#include "base/quote.h"
#include "ui/widgets/widgets.h"

struct RushPlanField
{
  GtkWidget *widget;
  GObject *holder; /* Has the property "text" */
  RushDocument *document;
  const char *name;
  int plan;
  char *stored; /* What the plan had when it was last shown */
  gboolean is_busy;
};

static void
field_free (gpointer data)
{
  RushPlanField *self = data;

  g_object_unref (self->document);
  g_free (self->stored);
  g_free (self);
}

static void
mark (RushPlanField *self, const GError *error)
{
  rush_widget_set_class (self->widget, "error", error != NULL);
  gtk_widget_set_tooltip_text (self->widget, error != NULL ? error->message : NULL);
}

static void
load (RushPlanField *self)
{
  self->is_busy = TRUE;
  g_object_set (self->holder, "text", self->stored != NULL ? self->stored : "", NULL);
  self->is_busy = FALSE;
  mark (self, NULL);
}

static void
on_changed (RushPlanField *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autofree char *quoted = NULL;
  g_autofree char *line = NULL;

  if (self->is_busy)
    return;
  g_object_get (self->holder, "text", &text, NULL);
  quoted = rush_quote_word (text);
  line = g_strdup_printf ("plan #%d %s %s", self->plan, self->name, quoted);
  self->is_busy = TRUE;
  rush_document_run (self->document, line, NULL, &error);
  self->is_busy = FALSE;
  mark (self, error);
}

/* Text that was refused stays, to be corrected. */
static void
on_leave (RushPlanField *self)
{
  const char *why = gtk_widget_get_tooltip_text (self->widget);

  if (why != NULL && gtk_widget_get_mapped (self->widget))
    rush_widget_toast (self->widget, why);
}

RushPlanField *
rush_plan_field_attach (GtkWidget *widget, RushDocument *document, const char *name)
{
  RushPlanField *self = g_new0 (RushPlanField, 1);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->widget = widget;
  self->holder = GTK_IS_TEXT_VIEW (widget)
                     ? G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (widget)))
                     : G_OBJECT (widget);
  self->document = g_object_ref (document);
  self->name = name;
  g_object_set_data_full (G_OBJECT (widget), "plan-field", self, field_free);
  g_signal_connect_swapped (self->holder, "changed", G_CALLBACK (on_changed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, focus);
  return self;
}

void
rush_plan_field_show (RushPlanField *self, const RushPlan *plan)
{
  g_autofree char *value =
      rush_field_to_string (rush_record_type_find_field (&rush_plan_type, self->name), plan);

  if (plan->id == self->plan && g_strcmp0 (value, self->stored) == 0)
    return;
  self->plan = plan->id;
  rush_set_text (&self->stored, value);
  if (!self->is_busy)
    load (self);
}
