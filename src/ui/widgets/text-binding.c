#include "ui/widgets/text-binding.h"

#include "base/quote.h"
#include "ui/widgets/widgets.h"

typedef struct
{
  GtkWidget *field;
  GObject *holder; /* The entry or the view's buffer, which has the property "text" */
  RushDocument *document;
  char *command;
  char *stored; /* What the campaign had when it was last shown */
  gboolean is_busy;
} Binding;

static void
binding_free (gpointer data)
{
  Binding *self = data;

  g_free (self->command);
  g_free (self->stored);
  g_free (self);
}

static void
show_error (Binding *self, const GError *error)
{
  rush_widget_set_class (self->field, "error", error != NULL);
  gtk_widget_set_tooltip_text (self->field, error != NULL ? error->message : NULL);
}

/* Text that was refused stays in the field, to be corrected. */
static void
toast_error (Binding *self)
{
  const char *why = gtk_widget_get_tooltip_text (self->field);

  if (why != NULL && gtk_widget_get_mapped (self->field))
    rush_widget_toast (self->field, why);
}

static void
on_typed (Binding *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autofree char *quoted = NULL;
  g_autofree char *line = NULL;

  if (self->is_busy)
    return;
  g_object_get (self->holder, "text", &text, NULL);
  quoted = rush_quote_word (text);
  line = g_strjoin (" ", self->command, quoted, NULL);
  self->is_busy = TRUE;
  rush_document_run (self->document, line, NULL, &error);
  self->is_busy = FALSE;
  show_error (self, error);

  /* An entry may only be half typed, but the referee must not write on in notes that are full. */
  if (GTK_IS_TEXT_VIEW (self->field))
    toast_error (self);
}

static Binding *
attach (GtkWidget *field, RushDocument *document)
{
  Binding *self = g_new0 (Binding, 1);
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->field = field;
  self->holder = GTK_IS_TEXT_VIEW (field)
                     ? G_OBJECT (gtk_text_view_get_buffer (GTK_TEXT_VIEW (field)))
                     : G_OBJECT (field);
  self->document = document;
  g_object_set_data_full (G_OBJECT (field), "text-binding", self, binding_free);
  g_signal_connect_swapped (self->holder, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (toast_error), self);
  gtk_widget_add_controller (field, focus);
  return self;
}

void
rush_text_bind (GtkWidget *field, RushDocument *document, const char *command, const char *stored)
{
  Binding *self = g_object_get_data (G_OBJECT (field), "text-binding");

  if (self == NULL)
    self = attach (field, document);
  if (g_strcmp0 (command, self->command) == 0 && g_strcmp0 (stored, self->stored) == 0)
    return;
  rush_set_text (&self->command, command);
  rush_set_text (&self->stored, stored);
  if (self->is_busy)
    return;

  self->is_busy = TRUE;
  g_object_set (self->holder, "text", stored != NULL ? stored : "", NULL);
  self->is_busy = FALSE;
  show_error (self, NULL);
}
