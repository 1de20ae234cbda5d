#include "ui/widgets/notes.h"

#include "ui/widgets/text-binding.h"
#include "ui/widgets/widgets.h"

struct _RushNotes
{
  AdwBin parent_instance;

  RushDocument *document;
  int creature_id;
  GtkWidget *view;
  GtkWidget *hint;
};

G_DEFINE_FINAL_TYPE (RushNotes, rush_notes, ADW_TYPE_BIN)

static void
on_buffer_changed (RushNotes *self, GtkTextBuffer *buffer)
{
  gtk_widget_set_visible (self->hint, gtk_text_buffer_get_char_count (buffer) == 0);
}

static void
load (RushNotes *self)
{
  const RushCampaign *campaign = rush_document_get_campaign (self->document);
  const RushCreature *creature = rush_campaign_find_creature (campaign, self->creature_id);
  const char *own = creature != NULL ? creature->notes : NULL;
  g_autofree char *command = g_strdup_printf ("notes on #%d", self->creature_id);

  if (self->creature_id != 0)
    rush_text_bind (self->view, self->document, command, own);
  else
    rush_text_bind (self->view, self->document, "notes set", campaign->notes);
}

static gboolean
rush_notes_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RUSH_NOTES (widget)->view);
}

static void
rush_notes_class_init (RushNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = rush_notes_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "notes");
  RUSH_SET_TEMPLATE (widget_class, "widgets/notes.ui");
  gtk_widget_class_bind_template_child (widget_class, RushNotes, view);
  gtk_widget_class_bind_template_child (widget_class, RushNotes, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_buffer_changed);
}

static void
rush_notes_init (RushNotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rush_notes_new (RushDocument *document, int creature_id)
{
  RushNotes *self = g_object_new (RUSH_TYPE_NOTES, NULL);

  self->document = document;
  self->creature_id = creature_id;
  g_signal_connect_object (document, "changed", G_CALLBACK (load), self, G_CONNECT_SWAPPED);
  load (self);
  return GTK_WIDGET (self);
}
