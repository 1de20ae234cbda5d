#include "ui/widgets/notes.h"

#include "base/quote.h"
#include "ui/widgets/style.h"
#include "ui/widgets/widgets.h"

/* Later keys do not push this back, so steady typing is on disk within a second too. */
#define SAVE_AFTER_MS 300

struct _RushNotes
{
  AdwBin parent_instance;

  RushDocument *document;
  int creature_id;
  GtkWidget *view;
  GtkTextBuffer *buffer;
  GtkWidget *hint;
  char *known; /* The campaign's notes when they were last read or written */
  gboolean loading;
  gboolean saving;
  guint save_source;
};

G_DEFINE_FINAL_TYPE (RushNotes, rush_notes, ADW_TYPE_BIN)

static gboolean
save (gpointer data)
{
  RushNotes *self = data;
  g_autofree char *text = NULL;
  g_autofree char *quoted = NULL;
  g_autofree char *line = NULL;
  g_autoptr (GError) error = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  quoted = rush_quote_word (text);
  line = self->creature_id != 0 ? g_strdup_printf ("notes on #%d %s", self->creature_id, quoted)
                                : g_strconcat ("notes set ", quoted, NULL);

  self->save_source = 0;
  self->saving = TRUE;
  if (!rush_document_run (self->document, line, NULL, &error))
    rush_widget_toast (self, error->message);
  self->saving = FALSE;
  return G_SOURCE_REMOVE;
}

void
rush_notes_flush (RushNotes *self)
{
  if (self->save_source == 0)
    return;
  g_source_remove (self->save_source);
  save (self);
}

static void
on_buffer_changed (RushNotes *self)
{
  gtk_widget_set_visible (self->hint, gtk_text_buffer_get_char_count (self->buffer) == 0);
  if (!self->loading && self->save_source == 0)
    self->save_source = g_timeout_add (SAVE_AFTER_MS, save, self);
}

static void
load (RushNotes *self)
{
  const RushCampaign *campaign = rush_document_get_campaign (self->document);
  const RushCreature *creature = rush_campaign_find_creature (campaign, self->creature_id);
  const char *own = creature != NULL ? creature->notes : NULL;
  const char *notes = self->creature_id != 0 ? own : campaign->notes;

  if (g_strcmp0 (notes, self->known) == 0)
    return;
  rush_set_text (&self->known, notes);
  if (self->saving)
    return;

  self->loading = TRUE;
  gtk_text_buffer_set_text (self->buffer, notes != NULL ? notes : "", -1);
  self->loading = FALSE;
}

static gboolean
rush_notes_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RUSH_NOTES (widget)->view);
}

static void
rush_notes_finalize (GObject *object)
{
  RushNotes *self = RUSH_NOTES (object);

  g_clear_handle_id (&self->save_source, g_source_remove);
  g_free (self->known);
  g_object_unref (self->document);

  G_OBJECT_CLASS (rush_notes_parent_class)->finalize (object);
}

static void
rush_notes_class_init (RushNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rush_notes_finalize;
  widget_class->grab_focus = rush_notes_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "notes");
  gtk_widget_class_set_template_from_resource (widget_class, RUSH_UI_PATH "widgets/notes.ui");
  gtk_widget_class_bind_template_child (widget_class, RushNotes, view);
  gtk_widget_class_bind_template_child (widget_class, RushNotes, buffer);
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

  self->document = g_object_ref (document);
  self->creature_id = creature_id;
  g_signal_connect_object (document, "changed", G_CALLBACK (load), self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "unmap", G_CALLBACK (rush_notes_flush), NULL);
  load (self);
  return GTK_WIDGET (self);
}
